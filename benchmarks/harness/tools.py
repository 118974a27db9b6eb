"""The tools that are compared, and what is recorded of each."""

from dataclasses import dataclass

from harness.environments import G2PK, KO_SPEECH_TOOLS, KORNORM, NEMO, Peer


@dataclass(frozen=True)
class Task:
    """`sets` name the labelled files that score it; the chart shows the first."""

    title: str
    sets: tuple[str, ...]


@dataclass(frozen=True)
class Tool:
    """`peer` is `None` for this package. A slow tool shares the timed sentences out over the rounds."""

    label: str
    task: Task
    peer: Peer | None = None
    slow: bool = False


@dataclass(frozen=True)
class Result:
    """Times are CPU time. `run` is the same for tools that were timed side by side."""

    accuracy: dict[str, float]
    mean_ms: float
    p99_ms: float
    start_up_seconds: float
    megabytes: float
    run: float


SPOKEN = Task("Spoken form", ("real", "context", "domains"))
PRONOUNCED = Task("Pronunciation", ("sounds",))
TASKS = (SPOKEN, PRONOUNCED)

# By the names that the worker loads them under.
TOOLS = {
    "default": Tool("normalizer", SPOKEN),
    "rules": Tool("normalizer, rules alone", SPOKEN),
    "kornorm": Tool("kornorm", SPOKEN, KORNORM),
    "nemo": Tool("NeMo", SPOKEN, NEMO, slow=True),
    "g2pk-numbers": Tool("g2pk", SPOKEN, G2PK),
    "pronunciation": Tool("normalizer", PRONOUNCED),
    "ko-speech-tools": Tool("ko-speech-tools", PRONOUNCED, KO_SPEECH_TOOLS),
    "kornorm-phonology": Tool("kornorm", PRONOUNCED, KORNORM, slow=True),
    "g2pk": Tool("g2pk", PRONOUNCED, G2PK, slow=True),
}
