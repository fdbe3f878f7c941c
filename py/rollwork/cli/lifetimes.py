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

Stream = IO[bytes] | int

_MOST_MEMORY = 2 * 1024**3
_STACK = 256 * 1024**2
_ENDING_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"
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
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        return
    # Elsewhere than on Linux, listing processes costs more than a test does.
    for pid in _all_processes() if sys.platform == "linux" or process.returncode != 0 else ():
        with suppress(OSError):
            if os.getsid(pid) == process.pid:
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
    """End every child of ours. Theirs then become ours, and go in the next round."""
    if sys.platform == "linux":
        while children := list(filter(_is_our_child, _all_processes())):
            for pid in children:
                try:
                    os.kill(pid, signal.SIGKILL)
                    os.waitpid(pid, 0)
                except PermissionError:
                    return
                except OSError:
                    continue


def _is_our_child(pid: int) -> bool:
    if sys.platform == "linux":
        with suppress(ChildProcessError):
            os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
            return True
    return False


def _all_processes() -> list[int]:
    with suppress(OSError):
        if sys.platform == "linux":
            return [int(name) for name in os.listdir("/proc") if name.isdigit()]  # noqa: PTH208
        listing = subprocess.run(["ps", "-A", "-o", "pid="], capture_output=True)
        return list(map(int, listing.stdout.split()))
    return []


def _enlarge_stack() -> None:
    """Children inherit the limit. It has to be there before they start."""
    if sys.platform != "win32":
        _, hard = resource.getrlimit(resource.RLIMIT_STACK)
        size = _STACK if hard == resource.RLIM_INFINITY else min(_STACK, hard)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_STACK, (size, hard))
