"""Add `normalized_text` to a JSON Lines corpus with Ray Data, and write it as Parquet.

pip install 'ray[data]'
python examples/ray_data.py IN.jsonl OUT_FOLDER

Ray joins the cluster that RAY_ADDRESS names, or else starts one on this machine. Every node needs `normalizer`
installed, and both paths on storage that it can reach.
"""

import sys

import pyarrow as pa
import ray

from normalizer import Normalizer


class AddReadings:
    """One actor, which gets the reader as its options and loads the models once."""

    def __init__(self, reader: Normalizer) -> None:
        self.reader = reader

    def __call__(self, batch: pa.Table) -> pa.Table:
        readings = self.reader.normalize_many(text or "" for text in batch["text"].to_pylist())
        return batch.append_column("normalized_text", pa.array(readings, pa.string()))


def normalized(dataset: ray.data.Dataset, reader: Normalizer) -> ray.data.Dataset:
    """A reader runs on one thread, so each actor takes one CPU, and the pool grows with the cluster."""
    return dataset.map_batches(
        AddReadings,
        fn_constructor_args=(reader,),
        batch_format="pyarrow",
        batch_size=1024,
        compute=ray.data.ActorPoolStrategy(min_size=1),
        num_cpus=1,
    )


if __name__ == "__main__":
    source, target = sys.argv[1:]
    ray.data.DataContext.get_current().execution_options.preserve_order = True
    normalized(ray.data.read_json(source), Normalizer()).write_parquet(target)
