"""What an operator waits for: starting, upgrading, backing up, restoring, reloading and draining."""

import random
import shutil
import sqlite3
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from files import timed
from processes import Command, Process, is_bound, wait_for
from servers import GAME_PORT, HTTP_PORT, Bench, Figures

STORED = Path(__file__).resolve().parents[1] / "stored"


def ms_since(start: float) -> float:
    return (time.monotonic() - start) * 1e3


@contextmanager
def started(programs: Path, data: Path) -> Iterator[tuple[Process, float]]:
    """Gives the server, on all cores, and the milliseconds until it said that it was listening."""
    command: Command = [programs / "gobblenet-server", "--data-dir", data]
    start = time.monotonic()
    words = list(map(str, command))
    with subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not any("Listening on UDP" in line for line in server.stdout or ()):
                raise RuntimeError("the server did not start")
            yield server, ms_since(start)
        finally:
            server.terminate()


def ctl_ms(programs: Path, data: Path, *words: str | Path) -> float:
    return timed([programs / "gobblenet-ctl", "--data-dir", data, *words], data.with_name("out"))["ms"]


def old_data_folder(scores: int, scratch: Path) -> Path:
    """As 0.2.0 would have left it, with a ban for every ten scores."""
    folder = scratch / f"0.2.0-{scores}"
    if not folder.exists():
        draw = random.Random(2)
        boards = ["classic/arcade/1", "classic/retro/2", "tag/arcade", "royale/adventure"]
        shutil.copytree(STORED / "0.2.0/server", folder)
        with closing(sqlite3.connect(folder / "gobblenet.sqlite")) as database, database:
            database.execute("PRAGMA cache_size = -500000")
            database.executemany("INSERT INTO scores VALUES (NULL, ?, ?, 'Player', ?, 1, 0)", sorted(
                (draw.choice(boards), f"{draw.randrange(50_000):064x}", 10 * draw.randrange(20_000))
                for _ in range(scores)))
            database.executemany("INSERT INTO bans VALUES (?, ?, ?)",
                                 ((draw.randbytes(32).hex(), f"Spam{n}", n) for n in range(scores // 10)))
    return folder


def data_upkeep(programs: Path, scores: int, scratch: Path) -> Figures:
    with tempfile.TemporaryDirectory(dir=scratch) as place:
        data, backup = Path(place, "data"), Path(place, "backup")
        shutil.copytree(old_data_folder(scores, scratch), data)
        with started(programs, data) as (_, start_ms):
            figures = {"upgrade_ms": start_ms}
        with started(programs, data) as (_, start_ms):
            figures |= {"start_ms": start_ms, "backup_ms": ctl_ms(programs, data, "backup", backup)}
        return figures | {"restore_ms": ctl_ms(programs, Path(place, "new"), "restore", backup),
                          "backup_mib": backup.stat().st_size / 2**20}


def room_upkeep(programs: Path, rooms: int, passwords: int, mazes: int, scratch: Path) -> Figures:
    """Standing rooms, of which the first few have each its own password, and maze files of 64 x 64."""
    with tempfile.TemporaryDirectory(dir=scratch) as place:
        data = Path(place, "data")
        (data / "mazes").mkdir(parents=True)
        for seed in range(mazes):
            timed([programs / "gobblenet-ctl", "maze", "generate", "--seed", seed, "--width", 64, "--height", 64],
                  data / f"mazes/{seed}.txt")
        (data / "server.toml").write_text("".join(
            f'[[rooms]]\nname = "Class {n}"\nmaze = "{n % mazes}"\n' + (f'password = "p{n}"\n' if n < passwords else "")
            for n in range(rooms)))
        with started(programs, data) as (_, start_ms):
            return {"start_ms": start_ms, "reload_ms": ctl_ms(programs, data, "reload"),
                    "status_ms": ctl_ms(programs, data, "status")}


def drain(bench: Bench, players: int) -> Figures:
    """How long after its deadline a server has told the players, saved their scores and replays, and ended."""
    with tempfile.TemporaryDirectory() as place:
        data = Path(place, "data")
        with bench.server("--http-port", HTTP_PORT, data=str(data)) as server:
            wait_for(lambda: is_bound(HTTP_PORT), "the server's HTTP port")
            with bench.bots(players, "--room-size", 5, "--poll"):
                time.sleep(6)  # Until they have points.
                start = time.monotonic()
                command_ms = ctl_ms(bench.programs, data, "drain", "--within", "1s")
                server.wait()
                return {"command_ms": command_ms, "past_deadline_ms": ms_since(start) - 1e3}


def page_rush(programs: Path, guests: int, scratch: Path) -> Figures:
    """Until all have every file of the page. The server needs the browser client built in."""
    site = programs.parent / "web/site"
    files = ",".join(str(file.relative_to(site)) for file in site.rglob("*") if file.is_file())
    fetch: Command = ["curl", "--no-progress-meter", "--fail", "--fail-early", "--noproxy", "*", "--parallel",
                      "--parallel-max", 300, "--header", "Accept-Encoding: gzip", "--output", "/dev/null",
                      f"http://127.0.0.1:{GAME_PORT}/{{{files}}}?[1-{guests}]"]
    with started(programs, scratch / "page"):
        return timed(fetch, scratch / "out")
