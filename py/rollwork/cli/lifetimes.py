"""Starting other people's programs so that all they start can be ended, however we end."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

if sys.platform != "win32":
    import resource

try:
    import psutil
except ModuleNotFoundError:  # A bare checkout, where only a program's own group is ended.
    _CAN_LIST_PROCESSES = False
else:
    _CAN_LIST_PROCESSES = True

Stream = IO[bytes] | int

_MOST_MEMORY = 2 * 1024**3
_STACK = 256 * 1024**2
_ENDING_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"
_SECONDS_TO_DIE = 5
_PR_SET_CHILD_SUBREAPER = 36


def launch(
    command: Sequence[str],
    folder: Path,
    streams: tuple[Stream, Stream, Stream],
    environment: Mapping[str, str],
    limits_memory: bool,
) -> subprocess.Popen[bytes]:
    """Endless allocation must not swamp the machine. But a JVM has a limit of its own, and an
    unknown command may reserve far more than it uses."""
    process = subprocess.Popen(
        command,
        stdin=streams[0],
        stdout=streams[1],
        stderr=streams[2],
        cwd=folder,
        env={**os.environ, "PWD": str(folder), "PYTHONUTF8": "1", **environment},
        start_new_session=True,
    )
    if limits_memory:
        _limit(process, "RLIMIT_DATA", _MOST_MEMORY)
    return process


def limit_processor_time(process: subprocess.Popen[bytes], seconds: float) -> None:
    """So that an endless loop ends even if we are killed. It is more than `seconds` can hold."""
    _limit(process, "RLIMIT_CPU", int(seconds * (os.cpu_count() or 1)) + 2)


def _limit(process: subprocess.Popen[bytes], name: str, most: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError):
            resource.prlimit(process.pid, getattr(resource, name), (most, most))


def end(process: subprocess.Popen[bytes]) -> None:
    """End all of the session that `launch` began: `timeout` and shells leave its first group."""
    if sys.platform == "win32":
        if process.poll() is None:
            _kill(_descendants(process.pid))
            process.kill()
        return
    for pid in psutil.pids() if _CAN_LIST_PROCESSES else ():
        with suppress(OSError):
            if pid and os.getsid(pid) == process.pid:
                os.killpg(os.getpgid(pid), signal.SIGKILL)
    with suppress(OSError):
        os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def supervision() -> Iterator[None]:
    """Inside, programs get a judge's stack, and any signal to quit is one `KeyboardInterrupt`, so
    that a second cannot break off the cleaning up."""
    numbers = [getattr(signal, name) for name in _ENDING_SIGNALS if hasattr(signal, name)]
    is_ending = False

    def interrupt(number: int, frame: object) -> None:
        nonlocal is_ending
        if not is_ending:
            is_ending = True
            raise KeyboardInterrupt

    for number in numbers:
        if signal.getsignal(number) is not signal.SIG_IGN:  # as under `nohup`
            signal.signal(number, interrupt)
    _enlarge_stack()
    if sys.platform == "linux":
        import ctypes

        # A process that leaves its session and outlives its parent then becomes our child.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        yield
    finally:
        is_ending = True
        end_strays()


def end_strays() -> None:
    """End all that descends from us. What one starts meanwhile goes in the next round."""
    while killed := _kill(_descendants(os.getpid())):
        if psutil.wait_procs(killed, timeout=_SECONDS_TO_DIE)[1]:
            return


def _descendants(pid: int) -> "list[psutil.Process]":
    if _CAN_LIST_PROCESSES:
        with suppress(psutil.Error):
            return psutil.Process(pid).children(recursive=True)
    return []


def _kill(processes: "list[psutil.Process]") -> "list[psutil.Process]":
    """Gives those that were there, and ours to kill."""
    killed = []
    for process in processes:
        with suppress(psutil.Error):
            process.kill()
            killed.append(process)
    return killed


def _enlarge_stack() -> None:
    """Children inherit the limit. It has to be there before they start."""
    if sys.platform != "win32":
        _, hard = resource.getrlimit(resource.RLIMIT_STACK)
        size = _STACK if hard == resource.RLIM_INFINITY else min(_STACK, hard)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_STACK, (size, hard))
