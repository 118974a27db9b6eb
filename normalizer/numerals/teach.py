"""Train the teacher, and have it label doubtful numbers in plain text and variants of the marked sentences.

Name its labels in the --labels of `normalizer train numerals` to distil the teacher into a small classifier.
"""

import argparse
import logging
import math
import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from transformers.utils.logging import disable_progress_bar, set_verbosity_error

from normalizer.errors import InputError
from normalizer.model_folder import ModelFolder
from normalizer.numerals import objective
from normalizer.numerals.classifier import Classifier
from normalizer.numerals.doubts import Doubt, doubts
from normalizer.numerals.examples import labelled_tags, read_by_rule
from normalizer.numerals.labels import HEADER, TAGS, Sentence, read_labelled, read_written
from normalizer.numerals.teacher import Encoder, Passage, Teacher
from normalizer.numerals.variants import variants
from normalizer.tables import MODELS
from normalizer.training.corpus import batches, files_in
from normalizer.training.loop import fit
from normalizer.training.sources import part_of
from normalizer.training.stages import fingerprint, positive, start_torch, whole

log = logging.getLogger(__name__)
BATCH = 32
RATE, ENCODER_RATE = 1e-3, 7e-5
_ORIGIN = "# Marked sentences with one word exchanged at random, labelled by the teacher. Many make little sense."
_WATCHED = 200
"""The held-out passages behind each line of the log. The last line counts them all."""


class Lesson(NamedTuple):
    """A passage of a labelled sentence, and the right tags of each of its sites."""

    sentence: Sentence
    passage: Passage
    right: list[frozenset[str]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--labels", type=Path, nargs="+", required=True, metavar="PATH", help="files or folders of marked sentences")
    add("--text", type=Path, nargs="+", required=True, metavar="PATH", help="plain text to label")
    add("--out", type=Path, required=True, metavar="DIR", help="write teacher.pt, teacher.tsv and teacher.txt there")
    add("--encoder", default="FacebookAI/xlm-roberta-base", metavar="NAME", help="(default: %(default)s)")
    add("--layers", type=positive, default=10, help="how many of the encoder's layers to run (default: %(default)s)")
    add("--tuned", type=positive, default=6, help="how many of those, from the top, to train (default: %(default)s)")
    add("--bfloat16", action="store_true", help="three times as fast on a processor that has it, and slower elsewhere")
    add("--count", type=positive, default=40_000, help="how many numbers of --text to label (default: %(default)s)")
    add("--epochs", type=positive, default=2, help="passes over the sentences (default: %(default)s)")
    add("--work", type=Path, default=Path("runs"), metavar="DIR", help="checkpoints and caches")


def run(args: argparse.Namespace) -> None:
    start_torch()
    disable_progress_bar()
    set_verbosity_error()  # or it lists each layer that is left out
    texts, labels = files_in(args.text), files_in(args.labels)
    sentences = [sentence for sentence in read_labelled(labels, texts) if not sentence.by_teacher]
    random.Random(0).shuffle(sentences)
    encoder = Encoder(args.encoder, args.layers, args.tuned, args.bfloat16)
    teacher = train(encoder, list(lessons(encoder, sentences)), args.epochs, args.work / "teacher")
    teacher.save(args.out / "teacher.pt")
    doubtful = doubts(Classifier(ModelFolder(MODELS / "numerals")), texts, {sentence.text for sentence in sentences})
    _write(args.out / "teacher.tsv", [HEADER, *point(teacher, doubtful[: args.count])])
    seeds = [sentence for sentence in read_written(labels) if part_of(sentence.text) == "train"]
    _write(args.out / "teacher.txt", [_ORIGIN, *mark(teacher, variants(seeds, texts))])


def _write(path: Path, lines: Sequence[str]) -> None:
    with whole(path) as partial:
        partial.write_text("\n".join([*lines, ""]), "utf-8")
    log.info("wrote %s", path)


def lessons(encoder: Encoder, sentences: Sequence[Sentence]) -> Iterator[Lesson]:
    for sentence in sentences:
        line = read_by_rule(sentence)
        answers = [(s, (labelled_tags(sentence, line, s) or frozenset()).intersection(s.readings)) for s in line.sites]
        answers = [(site, right) for site, right in answers if 0 < len(right) < len(site.readings)]
        rights = (right for _, right in answers)
        for passage in encoder.passages(line.text.text, [site for site, _ in answers]) if answers else ():
            yield Lesson(sentence, passage, [next(rights) for _ in passage.tokens])


def train(encoder: Encoder, course: Sequence[Lesson], epochs: int, work: Path) -> Teacher:
    taught = [lesson for lesson in course if part_of(lesson.sentence.text) == "train"]
    if not taught:
        raise InputError("no mark in --labels chooses among readings that the rules list; write one like {3=native}번")
    held_out = [lesson for lesson in course if part_of(lesson.sentence.text) != "train"]
    checks, name = (held_out, "held out") if held_out else (taught, "marked")
    teacher, steps = Teacher(encoder), epochs * math.ceil(len(taught) / BATCH)
    fit(
        teacher,
        batches(taught, BATCH, lambda lesson: len(lesson.passage.ids)),
        lambda batch: objective.decision_loss(*_decide(teacher, batch)),
        steps=steps,
        rate=RATE,
        pretrained=(teacher.tuned, ENCODER_RATE),
        checkpoint=work / f"checkpoint-{fingerprint([encoder.settings, steps], (each.passage for each in course))}.pt",
        report=lambda: objective.summary(*_decide(teacher.scores, checks[:_WATCHED]), name),
    )
    decisions = _decide(teacher.scores, checks)
    log.info("%s", objective.summary(*decisions, name))
    if len(held_out) >= 100:
        teacher.temperature = objective.temperature(*decisions)
    return teacher


def _decide(score: Callable[[Sequence[Passage]], Tensor], batch: Sequence[Lesson]) -> tuple[Tensor, Tensor]:
    right = [[tag in tags for tag in TAGS] for lesson in batch for tags in lesson.right]
    return score([lesson.passage for lesson in batch]), torch.tensor(right)


def point(teacher: Teacher, doubtful: Sequence[Doubt]) -> list[str]:
    """A row with the teacher's probabilities for each doubt."""
    by_line: defaultdict[tuple[str, int, str], list[int]] = defaultdict(list)
    for doubt in doubtful:
        by_line[doubt.source, doubt.line, doubt.text].append(doubt.site)
    places = []
    passages: list[Passage] = []
    for (source, number, text), asked in by_line.items():
        line = read_by_rule(Sentence(text, ()))
        sites = [line.sites[at] for at in sorted(asked)]
        places += [(source, number, *line.text.source(site.start, site.end)) for site in sites]
        passages += teacher.encoder.passages(line.text.text, sites)
    rows = sorted(zip(places, _shares(teacher, passages), strict=True))
    return ["\t".join(map(str, (*place, shares))) for place, shares in rows]


def mark(teacher: Teacher, texts: Iterable[str]) -> Iterator[str]:
    """Each text that has an open site, with the teacher's probabilities in its marks."""
    lines = (read_by_rule(Sentence(text, ())) for text in texts if not re.search("[{}=]", text))
    asked = [(line.text, sites) for line in lines if (sites := [s for s in line.sites if len(s.readings) > 1])]
    shares = _shares(teacher, [each for text, sites in asked for each in teacher.encoder.passages(text.text, sites)])
    for text, sites in asked:
        yield text.replace((s.start, s.end, f"{{{text.text[s.start : s.end]}={next(shares)}}}") for s in sites).text


def _shares(teacher: Teacher, passages: Sequence[Passage]) -> Iterator[str]:
    for weights in teacher.weigh(passages) if passages else ():
        yield "|".join(f"{tag}:{share:.2f}" for tag, share in weights.items() if share >= 0.01)
