"""Train the comma classifier."""

import argparse
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from normalizer.commas.attributes import all_attributes
from normalizer.commas.classifier import LISTING, RULES, SEPARATION, table
from normalizer.commas.examples import Example, Labelled, examples, read_marked, streamed
from normalizer.commas.learning import EPSILON, distribution_rules, refitted
from normalizer.commas.treebanks import labelled, read_trees
from normalizer.document import Morpheme
from normalizer.errors import InputError
from normalizer.model_folder import ModelFolder, seal
from normalizer.morphemes import Tagger
from normalizer.training.corpus import files_in
from normalizer.training.stages import tagger_path, whole

_MARKED_WEIGHT = 5  # the marked sentences are few, and the only ones in the register of speech
Tag = Callable[[str], Sequence[Morpheme]]

_log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--treebanks", type=Path, nargs="+", default=[], metavar="FILE", help="KLUE-DP or CoNLL-U files")
    add("--marked", type=Path, nargs="+", default=[], metavar="PATH", help="sentences with commas marked ,/L or ,/S")
    add("--out", type=Path, required=True, metavar="DIR", help="write the model to DIR/commas")
    add("--paper-scores", action="store_true", help="keep the distribution differences as scores, without refitting")


def run(args: argparse.Namespace) -> None:
    tagger = Tagger(ModelFolder(tagger_path(args.out)))
    found = training_examples(args.treebanks, files_in(args.marked), tagger.morphemes)
    if {usage for _, usage in found} != {LISTING, SEPARATION}:
        raise InputError("training needs both listing and separating commas: give more --treebanks or --marked")
    rows = [(all_attributes(comma), usage) for comma, usage in found]
    rules = distribution_rules(rows)
    if not args.paper_scores:
        rules = refitted(rules, rows)
    folder = args.out / "commas"
    with whole(folder / RULES) as partial:
        partial.write_bytes(table(rules))
    seal(folder, [RULES], {"epsilon": EPSILON, "scores": "paper" if args.paper_scores else "refitted"})
    _log.info("wrote %d rules to %s", len(rules), folder)


def training_examples(treebanks: Iterable[Path], marked: Iterable[Path], tag: Tag) -> list[Example]:
    derived = (labelled(tree) for path in treebanks for tree in read_trees(path))
    written = (sentence for path in marked for sentence in read_marked(path))
    return [*_both_views(derived, tag), *_MARKED_WEIGHT * list(_both_views(written, tag))]


def _both_views(sentences: Iterable[Labelled], tag: Tag) -> Iterator[Example]:
    """Each comma in its whole sentence, and again as a stream sees it."""
    for sentence in sentences:
        morphemes = tag(sentence.text)
        for view in (sentence, *streamed(sentence)):
            yield from examples(view, [morpheme for morpheme in morphemes if morpheme.end <= len(view.text)])
