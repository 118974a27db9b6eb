"""Measures the spacing, morpheme and entity stages. Each figure is printed if its data is given.

python benchmarks/stages.py --dictionary DATA/text/krdict-examples.txt.xz \
    --treebank DATA/eval/klue-dp-v1.1_dev-half.tsv.xz --entities DATA/eval/klue-ner-v1.1_dev-half.tsv.xz
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from normalizer.entities import LABELS, Recognizer
from normalizer.entities.annotations import Annotated, read_annotated
from normalizer.errors import NormalizerError
from normalizer.model_folder import ModelFolder
from normalizer.morphemes import Tagger
from normalizer.morphemes.treebanks import Sentence, read_treebank, text_of
from normalizer.spacing import Spacer
from normalizer.tables import MODELS
from normalizer.training.scores import edit_f1, f1, word_f1
from normalizer.training.sources import Source

Figures = Iterator[tuple[str, float]]


def spacing_figures(spacer: Spacer, lines: Sequence[str]) -> Figures:
    for mode, full in (("full", True), ("auto", False)):
        pairs = [(line, spacer.respace(line.replace(" ", ""), full, ())) for line in lines]
        yield f"word F1, spaces removed, {mode}", word_f1(pairs)
    pairs = [(line, spacer.respace(line, False, ())) for line in lines]
    yield "word F1, as written, auto", word_f1(pairs)
    yield "% of lines changed, as written, auto", 100 * statistics.mean(line != found for line, found in pairs)
    yield "ms for 60 characters, full", milliseconds(lambda line: spacer.respace(line, True, ()), lines)
    yield "ms for 60 characters, as written, auto", milliseconds(lambda line: spacer.respace(line, False, ()), lines)


def morpheme_figures(tagger: Tagger, sentences: Sequence[Sentence]) -> Figures:
    true = [[morpheme for _, analysis in sentence for morpheme in analysis] for sentence in sentences]
    lines = [text_of(sentence) for sentence in sentences]
    for name, texts in (("as written", lines), ("spaces removed", [line.replace(" ", "") for line in lines])):
        found = [[(morpheme.form, morpheme.pos) for morpheme in tagger.morphemes(text)] for text in texts]
        forms = [[[form for form, _ in sentence] for sentence in side] for side in (true, found)]
        yield f"morpheme F1, {name}", edit_f1(zip(*forms, strict=True))
        yield f"morpheme F1 with tags, {name}", edit_f1(zip(true, found, strict=True))
    yield "ms for 60 characters, morphemes", milliseconds(tagger.morphemes, lines)


def entity_figures(tagger: Tagger, recognizer: Recognizer, sentences: Sequence[Annotated]) -> Figures:
    morphemes = {text: tagger.morphemes(text) for text, _ in sentences}
    pairs = [(true, recognizer.entities(text, morphemes[text])) for text, true in sentences]
    yield "entity F1", f1(pairs)
    by_label = {
        label: f1(
            ([e for e in true if e.label == label], [e for e in found if e.label == label]) for true, found in pairs
        )
        for label in LABELS
    }
    yield "entity F1, mean of the labels", statistics.mean(by_label.values())
    yield from ((f"entity F1, {label}", score) for label, score in by_label.items())
    yield "ms for 60 characters", milliseconds(lambda text: recognizer.entities(text, morphemes[text]), list(morphemes))


def milliseconds(call: Callable[[str], object], lines: Sequence[str]) -> float:
    sample, start = lines[:300], time.process_time()
    for line in sample:
        call(line)
    return 60_000 * (time.process_time() - start) / sum(map(len, sample))


def show(data: str, size: int, figures: Figures) -> None:
    for name, value in figures:
        print(f"{data} ({size} sentences)\t{name}\t{value:.2f}", flush=True)


def measure(args: argparse.Namespace) -> None:
    def folder(stage: str) -> ModelFolder:
        return ModelFolder((args.models if (args.models / stage).is_dir() else MODELS) / stage)

    tagger = Tagger(folder("morphemes"))
    if args.dictionary and (lines := Source(args.dictionary).lines(args.part)):
        show("dictionary", len(lines), spacing_figures(Spacer(folder("spacing"), tagger), lines))
    if args.treebank:
        sentences = read_treebank(args.treebank)
        show("treebank", len(sentences), morpheme_figures(tagger, sentences))
        lines = [text_of(sentence) for sentence in sentences]
        show("treebank", len(lines), spacing_figures(Spacer(folder("spacing"), tagger), lines))
    if args.entities:
        annotated = read_annotated(args.entities)
        show("entities", len(annotated), entity_figures(tagger, Recognizer(folder("entities")), annotated))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--models", type=Path, default=MODELS, help="stages that it lacks are the shipped ones")
    parser.add_argument("--dictionary", type=Path, help="well-spaced sentences, one a line")
    parser.add_argument(
        "--part",
        choices=("test", "dev", "train"),
        default="test",
        help="which lines of --dictionary: test and dev are each the 1%% that no training reads",
    )
    parser.add_argument("--treebank", type=Path, help="a KLUE-DP or CoNLL-U file")
    parser.add_argument("--entities", type=Path, help="a KLUE-NER file")
    try:
        measure(parser.parse_args())
    except NormalizerError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
