"""Runs untrusted commands within limits, and leaves no process or file of theirs behind."""
from __future__ import annotations

import ctypes
import os
import resource
import selectors
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from .trouble import Interrupted

SHELL_NAME = "tigerc-check-shell"  # Starts the shell's own complaints.
MOST_CHATTER = 16 << 20  # Bytes of a stream that is not judged.
KEPT_CHATTER = 1 << 16  # At each end of such a stream.
LARGEST_FILE = 256 << 20
POLL_SECONDS = 0.02
PR_SET_CHILD_SUBREAPER = 36
SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


@dataclass(frozen=True)
class Ran:
    status: int  # Minus the number of a signal that killed it.
    output: bytes
    errors: bytes
    seconds: float
    limit: str  # The one at which it was stopped: "time", "output" or none.


class Stream:
    """What a command writes to one pipe, without the middle of a long text."""

    def __init__(self, most: int, kept: int) -> None:
        self.data = bytearray()
        self.room, self.kept = most, kept

    def add(self, data: bytes) -> None:
        self.room -= len(data)
        self.data += data
        del self.data[self.kept:-self.kept]


def end_group(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    with suppress(ChildProcessError):
        while True:
            os.waitpid(-process.pid, 0)


def children() -> set[int]:
    found = set()
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):
            if int((path / "stat").read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.add(int(path.name))
    return found


@contextmanager
def adopting_orphans() -> Iterator[None]:
    """On Linux, a process that leaves its group becomes our child, and so can still be ended."""
    with suppress(AttributeError):
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    spared = children()  # Those of a shell that started us with exec.
    try:
        yield
    finally:
        while strays := children() - spared:
            for pid in strays:
                try:
                    os.kill(pid, signal.SIGKILL)
                    os.waitpid(pid, 0)
                except OSError:
                    spared.add(pid)


def lower_limit(which: int, most: int) -> None:
    soft, hard = resource.getrlimit(which)
    if soft == resource.RLIM_INFINITY or soft > most:
        resource.setrlimit(which, (most, hard))


class Shell:
    """Any thread may run commands in it."""

    def __init__(self) -> None:
        self.scratch = Path()
        self.signals: list[int] = []  # Those that were caught.
        self.cancelled = False

    @property
    def stopped(self) -> bool:
        """While it holds, every command ends with Interrupted."""
        return self.cancelled or bool(self.signals)

    @contextmanager
    def folder(self) -> Iterator[Path]:
        """An empty folder to run commands in.  Their input and temporary files lie beside it."""
        with TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True) as name:
            for part in ("work", "tmp"):
                Path(name, part).mkdir()
            yield Path(name, "work")

    def run(self, command: str, folder: Path, seconds: float, given: bytes = b"",
            most_output: int | None = None) -> Ran:
        """With MOST_OUTPUT, all the standard output up to that size is kept."""
        if self.stopped:
            raise Interrupted
        folder.mkdir(parents=True, exist_ok=True)  # The last command may have removed it.
        (folder.parent / "input").write_bytes(given)
        output = Stream(most_output or MOST_CHATTER, most_output or KEPT_CHATTER)
        errors = Stream(MOST_CHATTER, KEPT_CHATTER)
        environment = os.environ | {"TMPDIR": str(folder.parent / "tmp"), "PWD": str(folder)}
        start = monotonic()
        with open(folder.parent / "input", "rb") as stdin, subprocess.Popen(
                ["/bin/sh", "-c", command, SHELL_NAME], cwd=folder, env=environment, stdin=stdin,
                stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as process:
            try:
                limit = self.follow(process, output, errors, start + seconds)
            finally:
                end_group(process)
        return Ran(process.returncode, bytes(output.data), bytes(errors.data), monotonic() - start,
                   limit)

    def follow(self, process: subprocess.Popen[bytes], output: Stream, errors: Stream,
               deadline: float) -> str:
        """Reads until PROCESS ends, or gives the limit that it reaches."""
        assert process.stdout and process.stderr
        with selectors.DefaultSelector() as pipes:
            pipes.register(process.stdout, selectors.EVENT_READ, output)
            pipes.register(process.stderr, selectors.EVENT_READ, errors)
            while not self.stopped:
                ended = process.poll() is not None
                if pipes.get_map():
                    ready = pipes.select(POLL_SECONDS)
                else:
                    ready = []
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(POLL_SECONDS)
                for key, _ in ready:
                    if data := os.read(key.fd, 1 << 16):
                        key.data.add(data)
                    else:
                        pipes.unregister(key.fileobj)
                if min(output.room, errors.room) < 0:
                    return "output"
                # What it left in the background may hold the pipes open for ever.
                if ended and (not ready or monotonic() > deadline):
                    return ""
                if monotonic() > deadline and process.poll() is None:
                    return "time"
        raise Interrupted


@contextmanager
def open_shell() -> Iterator[Shell]:
    """A signal stops the commands, and takes its usual course once all is cleared away."""
    shell = Shell()
    heeded = [number for number in SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    for number in heeded:
        signal.signal(number, lambda caught, frame: shell.signals.append(caught))
    lower_limit(resource.RLIMIT_CORE, 0)
    lower_limit(resource.RLIMIT_FSIZE, LARGEST_FILE)
    try:
        with TemporaryDirectory(prefix="tigerc-check-") as scratch, adopting_orphans():
            shell.scratch = Path(scratch).resolve()
            yield shell
    finally:
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)
        if shell.signals:
            signal.raise_signal(shell.signals[0])
