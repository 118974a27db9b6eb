"""Measures the comma classifier, and the methods that it is compared with. The decision tree needs scikit-learn.

python benchmarks/commas.py --train DATA/morph/*train* --test DATA/morph/*test* \
    --english DATA/english/en_ewt-ud-{dev,test}.conllu.xz
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.tree import DecisionTreeClassifier

from normalizer import Normalizer
from normalizer.commas import LISTING, SEPARATION, CommaClassifier
from normalizer.commas.attributes import Attributes, all_attributes, korean_attributes, paper_attributes
from normalizer.commas.classifier import Rules, decide
from normalizer.commas.examples import Example, Labelled, examples, read_marked, streamed
from normalizer.commas.learning import distribution_rules, refitted
from normalizer.commas.segments import COMMA, Comma
from normalizer.commas.train import Tag, training_examples
from normalizer.commas.treebanks import labelled, read_trees, universal_words
from normalizer.errors import NormalizerError
from normalizer.model_folder import ModelFolder
from normalizer.networks import Networks
from normalizer.tables import MODELS
from normalizer.training.corpus import files_in

MARKED = Path(__file__).parent.parent / "data" / "commas"
Describe = Callable[[Comma], Attributes]
Tests = Mapping[str, Sequence[Example]]


def show(method: str, data: str, true: Sequence[str], found: Iterable[str]) -> None:
    accuracy = 100 * statistics.mean(one == other for one, other in zip(true, found, strict=True))
    print(f"{data} ({len(true)} commas)\t{method}\t{accuracy:.1f}", flush=True)


def compare(train: Sequence[Example], tests: Tests, attribute_sets: Mapping[str, Describe]) -> None:
    usages = [usage for _, usage in train]
    true = {data: [usage for _, usage in test] for data, test in tests.items()}
    for data in tests:
        show("majority", data, true[data], [statistics.mode(true[data])] * len(true[data]))
    for name, describe in attribute_sets.items():
        rows = [(describe(comma), usage) for comma, usage in train]
        paper = distribution_rules(rows)
        scorings: dict[str, Rules] = {"distribution differences": paper, "refitted": refitted(paper, rows)}
        vectorizer, tree = (
            DictVectorizer(),
            DecisionTreeClassifier(criterion="entropy", min_samples_leaf=10, random_state=0),
        )
        pipeline = make_pipeline(vectorizer, tree).fit([attributes for attributes, _ in rows], usages)
        for data, test in tests.items():
            described = [describe(comma) for comma, _ in test]
            show(f"decision tree, {name}", data, true[data], pipeline.predict(described))
            for scoring, rules in scorings.items():
                show(f"{scoring}, {name}", data, true[data], (decide(rules, attributes) for attributes in described))


def spoken(sentences: Iterable[Labelled]) -> Iterator[Labelled]:
    """The sentences as they are said, less those where that changes the number of commas."""
    reader = Normalizer()
    for text, usages in sentences:
        said = reader.normalize(text)
        offsets = [match.start() for match in COMMA.finditer(said)]
        if len(offsets) == len(usages):
            yield Labelled(said, dict(zip(offsets, usages.values(), strict=True)))


def shipped(classifier: CommaClassifier, tag: Tag, data: str, sentences: Sequence[Labelled]) -> None:
    cut = [view for sentence in sentences for view in streamed(sentence)]
    for name, views in (("whole", sentences), ("two words ahead", cut), ("spoken", list(spoken(sentences)))):
        found = [classifier.usages(text, tag(text))[offset] for text, usages in views for offset in usages]
        show(f"shipped, {name}", data, [usage for view in views for usage in view.usages.values()], found)
    start = time.process_time()
    commas = sum(len(classifier.usages(text, tag(text))) for text, _ in sentences)
    print(f"{data}\tmicroseconds a comma\t{1e6 * (time.process_time() - start) / commas:.0f}")


def korean(args: argparse.Namespace) -> None:
    tag = cache(Networks(MODELS).tagger.morphemes)
    by_file = {path.name: [labelled(tree) for tree in read_trees(path)] for path in args.test}
    held_out = {"treebanks": [s for file in by_file.values() for s in file], "chat": read_marked(MARKED / "check.txt")}
    classifier = CommaClassifier(ModelFolder(args.models / "commas"))
    for data, sentences in (held_out | by_file).items():
        shipped(classifier, tag, data, sentences)
    tests = {data: [e for s in sentences for e in examples(s, tag(s.text))] for data, sentences in held_out.items()}
    for data, test in tests.items():
        found = (LISTING if korean_attributes(comma)["kind"] == "noun" else SEPARATION for comma, _ in test)
        show("listing after a noun", data, [usage for _, usage in test], found)
    if args.train:
        train = training_examples(args.train, files_in([MARKED / "train"]), tag)
        compare(train, tests, {"paper's attributes": paper_attributes, "all attributes": all_attributes})


def english(paths: Sequence[Path]) -> None:
    train, test = ([e for t in read_trees(path) for e in examples(labelled(t), universal_words(t))] for path in paths)
    compare(train, {"English": test}, {"paper's attributes": paper_attributes})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("--models", type=Path, default=MODELS, help="the folder that holds commas/")
    add("--test", type=Path, nargs="+", required=True, help="Korean treebanks to measure on")
    add("--train", type=Path, nargs="+", help="Korean treebanks that the compared methods learn from")
    add("--english", type=Path, nargs=2, metavar=("TRAIN", "TEST"), help="English CoNLL-U files")
    args = parser.parse_args()
    try:
        korean(args)
        if args.english:
            english(args.english)
    except NormalizerError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
