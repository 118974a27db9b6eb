"""Maps functions over chunks in other processes.

The standard pools fall short here: `Pool` waits for ever on a worker that died, the workers of
`ProcessPoolExecutor` cannot be stopped safely in mid-task, and both outlive a parent that is killed.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

from normalizer.errors import NormalizerError

S = TypeVar("S")
T = TypeVar("T")
R = TypeVar("R")

_LOOK_AHEAD = 4  # chunks for each worker, so that one slow chunk leaves no other worker idle


class Pool(Generic[S]):
    def __init__(self, state: S, connections: list[Connection]) -> None:
        self.state, self._connections = state, connections

    def map(self, function: Callable[[S, T], R], chunks: Iterable[T]) -> Iterator[R]:
        """`function(state, chunk)` for each chunk, lazily and in order. Finish one map before the next."""
        if self._connections:
            return _map(self._connections, ((function, chunk) for chunk in chunks))
        return (function(self.state, chunk) for chunk in chunks)


@contextmanager
def pool_of(jobs: int, state: S) -> Iterator[Pool[S]]:
    """Workers that each get `state` once, and end with the block. One job runs in this process."""
    if jobs == 1:
        yield Pool(state, [])
        return
    processes, connections = [], []
    try:
        interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)  # inherited, so Ctrl-C is quiet while they start
        try:
            for _ in range(jobs):
                ours, theirs = multiprocessing.Pipe()
                connections.append(ours)
                with theirs:
                    process = multiprocessing.Process(target=_serve, args=(state, theirs), daemon=True)
                    process.start()
                processes.append(process)
        except OSError as error:
            raise NormalizerError(f"cannot start {jobs} worker processes: {error.strerror}") from error
        finally:
            signal.signal(signal.SIGINT, interrupt)
        yield Pool(state, connections)
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.join()
        for connection in connections:
            connection.close()


def _map(connections: list[Connection], chunks: Iterable[Any]) -> Iterator[Any]:
    """A worker has one chunk at a time, so neither side can block the other on a full pipe."""
    idle, numbered = list(connections), enumerate(chunks)
    busy: dict[Any, int] = {}
    done: dict[int, Any] = {}
    due, upcoming = 0, next(numbered, None)
    while upcoming or busy or done:
        if upcoming and idle and upcoming[0] < due + _LOOK_AHEAD * len(connections):
            connection = idle.pop()
            with _alive():
                connection.send(upcoming[1])
            busy[connection], upcoming = upcoming[0], next(numbered, None)
        elif due in done:
            if isinstance(result := done.pop(due), Exception):
                raise result
            yield result
            due += 1
        else:
            ready = wait(busy)
            for connection in [connection for connection in busy if connection in ready]:
                with _alive():
                    done[busy.pop(connection)] = connection.recv()
                idle.append(connection)


@contextmanager
def _alive() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        raise NormalizerError("a worker process died; if memory ran out, use fewer --jobs") from error


def _serve(state: object, connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            function, chunk = connection.recv()
            try:
                result = function(state, chunk)
            except NormalizerError as error:
                result = error
            except Exception:
                result = RuntimeError(f"in a worker process:\n{traceback.format_exc()}")
            connection.send(result)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
