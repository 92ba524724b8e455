"""What the commands that read and write files take, from start to exit, on usual and on the largest inputs."""

import subprocess
import time
from pathlib import Path

from processes import Command
from servers import Figures


def timed(command: Command, output: Path) -> Figures:
    with output.open("wb") as file:
        start = time.monotonic()
        subprocess.run(list(map(str, command)), check=True, stdout=file)
        return {"ms": (time.monotonic() - start) * 1e3}


def generate_maze(programs: Path, width: int, height: int, file: Path) -> Figures:
    flags: Command = ["--seed", 2027, "--width", width, "--height", height, "--hazards"]
    return timed([programs / "gobblenet-ctl", "maze", "generate", *flags], file)


def maze_commands(programs: Path, width: int, height: int, scratch: Path) -> Figures:
    file = scratch / "maze.txt"
    return {"generate_ms": generate_maze(programs, width, height, file)["ms"],
            "check_ms": timed([programs / "gobblenet-ctl", "maze", "check", file], scratch / "out")["ms"]}


def verify_replay(programs: Path, minutes: int, scratch: Path) -> Figures:
    file = scratch / f"{minutes}.replay"
    if not file.exists():
        timed([programs / "long-replay", minutes], file)
    verifying = timed([programs / "gobblenet-ctl", "replay", "verify", file], scratch / "out")
    return verifying | {"mib": file.stat().st_size / 2**20}
