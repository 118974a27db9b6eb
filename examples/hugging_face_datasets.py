"""Add `normalized_text` to a Hugging Face dataset, in two processes.

pip install datasets
python examples/hugging_face_datasets.py IN.jsonl OUT.jsonl
"""

import sys
from importlib.metadata import version

from datasets import Dataset, load_dataset

from normalizer import Normalizer


def add_readings(texts: list[str | None], reader: Normalizer, release: str) -> dict[str, list[str]]:
    """`release` is here for the cache alone: an upgrade may read a text otherwise, and so must not find old results."""
    return {"normalized_text": reader.normalize_many(text or "" for text in texts)}


def normalized(dataset: Dataset, reader: Normalizer) -> Dataset:
    """A reader pickles as its options, so the same options give the same fingerprint in every run."""
    return dataset.map(
        add_readings,
        input_columns="text",
        fn_kwargs={"reader": reader, "release": version("normalizer")},
        batched=True,
        num_proc=2,
    )


if __name__ == "__main__":
    source, target = sys.argv[1:]
    corpus = load_dataset("json", data_files=source, split="train")
    normalized(corpus, Normalizer()).to_json(target, force_ascii=False)
