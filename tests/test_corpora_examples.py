import json
import os
import site
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parent.parent / "examples"
READINGS = {"3번 버스를 3번 탔다.": "삼 번 버스를 세 번 탔다.", "5kg": "오 킬로그램", None: ""}
EXPECTED = [{"id": at, "text": text, "normalized_text": READINGS[text]} for at, text in enumerate(READINGS)]

# The example, on a cluster of its own.
ON_LOCAL_RAY = """
import ray, runpy, sys

ray.init(address="local", num_cpus=2, include_dashboard=False, object_store_memory=100 << 20)
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


@pytest.fixture
def corpus(tmp_path):
    path = tmp_path / "in.jsonl"
    path.write_text("".join(json.dumps({"id": at, "text": text}) + "\n" for at, text in enumerate(READINGS)))
    return path


def python(*arguments, **environment):
    subprocess.run([sys.executable, *arguments], env=os.environ | environment, check=True, timeout=900)


def test_hugging_face_datasets_finds_its_cache_in_a_second_run(corpus, tmp_path):
    pytest.importorskip("datasets")
    home, output, caches = tmp_path / "home", tmp_path / "out.jsonl", []
    offline = {"HF_HOME": str(home), "HF_DATASETS_CACHE": str(home), "HF_HUB_OFFLINE": "1", "HF_DATASETS_OFFLINE": "1"}
    for seed in "12":
        python(EXAMPLES / "hugging_face_datasets.py", corpus, output, PYTHONHASHSEED=seed, **offline)
        assert list(map(json.loads, output.read_text("utf-8").splitlines())) == EXPECTED
        caches.append({path: path.stat().st_mtime_ns for path in home.rglob("cache-*.arrow")})
    assert (len(caches[0]), caches[0]) == (2, caches[1])


def test_ray_data(corpus, tmp_path):
    pytest.importorskip("ray.data")
    parquet = pytest.importorskip("pyarrow.parquet")
    # Without this file in its home, Ray asks the clouds' metadata services where it is, even with usage stats off.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("{}")
    loopback_only = {
        "HOME": str(tmp_path),
        "PYTHONUSERBASE": site.getuserbase(),
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    }
    python("-c", ON_LOCAL_RAY, EXAMPLES / "ray_data.py", corpus, tmp_path / "out", **loopback_only)
    assert parquet.read_table(tmp_path / "out").to_pylist() == EXPECTED
