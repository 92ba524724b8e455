"""Starts the programs under measurement and reads what they cost from /proc."""

import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

Command = Sequence[str | int | Path]
Process = subprocess.Popen[str]

SERVER_CPU = 0
CLIENT_CPU = 1


@contextmanager
def running(command: Command, cpu: int, folder: Path | None = None, keep_output: bool = True) -> Iterator[Process]:
    """Pins the command to one core, so that a server and its clients never share one."""
    words = ["taskset", "--cpu-list", str(cpu), *map(str, command)]
    output = subprocess.PIPE if keep_output else subprocess.DEVNULL
    with subprocess.Popen(words, cwd=folder, stdout=output, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition: Callable[[], bool], what: str, interval: float = 0.05) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(interval)


def is_bound(port: int) -> bool:
    tables = (Path("/proc/net", name) for name in ("udp", "udp6", "tcp"))
    return any(f":{port:04X} 0000" in table.read_text() for table in tables if table.exists())


def datagrams_lost(port: int) -> int:
    """How many the system has thrown away because the buffer of the socket on this port was full."""
    lines = (line for name in ("udp", "udp6") for line in Path("/proc/net", name).read_text().splitlines())
    return sum(int(line.split()[-1]) for line in lines if f":{port:04X} 0000" in line)


def cpu_seconds(process: Process) -> float:
    """User and system time of all its threads."""
    tasks = Path(f"/proc/{process.pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def cpu_us_per_second(process: Process, seconds: float) -> float:
    before, start = cpu_seconds(process), time.monotonic()
    time.sleep(seconds)
    if process.poll() is not None:
        raise RuntimeError(f"{process.args!r} ended while it was being measured")
    return (cpu_seconds(process) - before) * 1e6 / (time.monotonic() - start)


def resident_mib(process: Process) -> float:
    words = Path(f"/proc/{process.pid}/status").read_text().split()
    return int(words[words.index("VmRSS:") + 1]) / 1024
