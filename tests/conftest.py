import io
import sys

import pytest
from hypothesis import settings

from normalizer import Normalizer
from normalizer.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=300)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reader():
    return Normalizer()


@pytest.fixture(scope="session")
def rules():
    return Normalizer(models=None)


@pytest.fixture
def run(capsys, monkeypatch):
    """Run the command line in this process, and return its exit status, output and error output."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
