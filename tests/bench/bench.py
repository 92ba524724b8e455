"""Usage: bench.py BUILD_DIR [SECTION...]. docs/developers/performance.md explains the sections and the figures."""

import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from files import generate_maze, maze_commands, verify_replay
from peer_servers import Peers
from processes import Command
from servers import Bench, Figures
from upkeep import data_upkeep, drain, page_rush, room_upkeep

Trials = dict[str, Callable[[], Figures]]

ROUNDS = int(os.environ.get("ROUNDS", "3"))
ONLY = os.environ.get("ONLY", "")
USUAL_SECTIONS = ["load", "web", "strain", "modes", "files", "upkeep", "parts"]


def compare(trials: Trials) -> None:
    """Runs the trials in turn, several times round, so that a noisy spell touches them all alike."""
    chosen = {name: trial for name, trial in trials.items() if re.search(ONLY, name)}
    rounds = [{name: trial() for name, trial in chosen.items()} for _ in range(ROUNDS)]
    for name, first in rounds[0].items():
        medians = (f"{key}={statistics.median(each[name][key] for each in rounds):.5g}" for key in first)
        print(f"{name:<40}", *medians, flush=True)


def load_trials(bench: Bench) -> Trials:
    trials: Trials = {f"{clients} in rooms of 5": partial(bench.beside_bare, partial(bench.load, clients), clients)
                      for clients in (200, 1000, 2000, 4000)}
    watching = partial(bench.load, 1000, spectators=True)
    distant = partial(bench.load, 1000, round_trip_ms=30)
    return trials | {"1000 spectators": partial(bench.beside_bare, watching, 1000),
                     "1000 at 30 ms": partial(bench.beside_bare, distant, 1000, polling=False)}


def web_trials(bench: Bench) -> Trials:
    trials: Trials = {}
    for way, browsers in (("UDP", False), ("WebSocket", True)):
        trials[f"one room of 5, {way}"] = partial(bench.load, 5, browsers=browsers)
        trials[f"1000 in rooms of 5, {way}"] = partial(bench.load, 1000, browsers=browsers)
        trials[f"1000 spectators, {way}"] = partial(bench.load, 1000, spectators=True, browsers=browsers)
    if (bench.programs.parent / "web/site").exists():
        trials["200 players and 20,000 downloads"] = bench.page_loads
    return trials


def peer_trials(bench: Bench, peers: Peers) -> Trials:
    return {
        "Colyseus, 200 in rooms of 5": partial(peers.colyseus, 200),
        "Gobblenet, 200 in rooms of 5": partial(bench.load, 200, polling=False),
        "bare UDP, 200": partial(bench.bare, 200, polling=False),
        "DDNet, 5": partial(peers.ddnet, 5),
        "Gobblenet, one room of 5": partial(bench.load, 5, polling=False),
        "DDNet, 16": partial(peers.ddnet, 16),
        "Gobblenet, one tag room of 16": partial(bench.load, 16, 16, polling=False, server_flags=["--mode", "tag"]),
        "bare UDP, 16": partial(bench.bare, 16, polling=False),
        "DDNet, empty": partial(peers.ddnet, 0),
        "Gobblenet, empty": bench.empty,
    }


def strain_trials(bench: Bench) -> Trials:
    return {
        "200 players and noise": partial(bench.junk, "noise"),
        "200 players and handshakes": partial(bench.junk, "handshakes"),
        "200 players and 500 too many": bench.overfull,
        "500 join at once": bench.rush,
        "listing scores": bench.million_scores,
    }


def mode_trials(bench: Bench, scratch: Path) -> Trials:
    cases = [("classic", "arcade", 5), ("tag", "arcade", 5), ("royale", "arcade", 5), ("tag", "retro", 16),
             ("tag", "adventure", 16), ("royale", "orchard", 16)]
    trials: Trials = {f"960 in {mode}, {rules}, rooms of {size}":
                      partial(bench.load, 960, size, server_flags=["--mode", mode, "--rules", rules])
                      for mode, rules, size in cases}
    largest = scratch / "largest.txt"
    generate_maze(bench.programs, 64, 64, largest)
    on_largest: Command = ["--mode", "tag", "--rules", "adventure", "--maze", largest]
    trials["960 in tag, adventure, 64 x 64, rooms of 16"] = partial(bench.load, 960, 16, server_flags=on_largest)
    trials["17 rooms of 15 hard bots"] = partial(bench.hard_bots, 17)
    return trials


def file_trials(programs: Path, scratch: Path) -> Trials:
    return {
        "a maze of 28 x 31": partial(maze_commands, programs, 28, 31, scratch),
        "a maze of 64 x 64": partial(maze_commands, programs, 64, 64, scratch),
        "verifying a replay of 5 minutes": partial(verify_replay, programs, 5, scratch),
        "verifying a replay of 10 hours": partial(verify_replay, programs, 600, scratch),
    }


def upkeep_trials(bench: Bench, scratch: Path) -> Trials:
    programs = bench.programs
    trials: Trials = {
        "100 scores": partial(data_upkeep, programs, 100, scratch),
        "1,000,000 scores": partial(data_upkeep, programs, 1_000_000, scratch),
        "3 rooms, 1 password, 3 mazes": partial(room_upkeep, programs, 3, 1, 3, scratch),
        "1000 rooms, no password, 190 mazes": partial(room_upkeep, programs, 1000, 0, 190, scratch),
        "100 rooms, 100 passwords, 3 mazes": partial(room_upkeep, programs, 100, 100, 3, scratch),
        "draining 5 players": partial(drain, bench, 5),
        "draining 1000 players": partial(drain, bench, 1000),
    }
    if (programs.parent / "web/site").exists():
        trials |= {f"the page for {guests}": partial(page_rush, programs, guests, scratch) for guests in (1, 500)}
    return trials


def run_parts(programs: Path) -> None:
    for command in (["simulation-bench"], ["maze-bench"], ["netcode-bench", "virtual", "3600"], ["client-frame-cost"]):
        subprocess.run([programs / command[0], *command[1:]], check=True)
    with tempfile.NamedTemporaryFile() as replay:
        subprocess.run([programs / "long-replay", "60"], stdout=replay, check=True)
        subprocess.run([programs / "client-waits", replay.name], check=True)
    # Without -noreset, Xvfb refuses connections for a moment whenever its last client has left.
    display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x720x24 -noreset"]
    subprocess.run([*display, programs / "view-frame-cost"], check=True)
    start_time = Path(__file__).with_name("start_time.py")
    subprocess.run([*display, sys.executable, start_time, programs / "gobblenet"], check=True)


def run_balance(programs: Path) -> None:
    for tables in ("fairness", "seats"):
        subprocess.run([programs / "bot-balance", tables], check=True)


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    bench, peers = Bench(build / "bin"), Peers(build / "peers")
    scratch = build / "bench-files"
    sections: dict[str, Callable[[], None]] = {
        "load": lambda: compare(load_trials(bench)),
        "peers": lambda: compare(peer_trials(bench, peers)),
        "web": lambda: compare(web_trials(bench)),
        "strain": lambda: compare(strain_trials(bench)),
        "modes": lambda: compare(mode_trials(bench, scratch)),
        "files": lambda: compare(file_trials(bench.programs, scratch)),
        "upkeep": lambda: compare(upkeep_trials(bench, scratch)),
        "parts": lambda: run_parts(bench.programs),
        "balance": lambda: run_balance(bench.programs),
    }
    wanted = sys.argv[2:] or USUAL_SECTIONS
    if not set(wanted) <= set(sections):
        raise SystemExit(f"The sections are: {', '.join(sections)}")

    # Everything is measured in a network namespace of its own, where there is only loopback.
    if "IN_PRIVATE_NETWORK" not in os.environ:
        if "peers" in wanted:
            peers.install()
        isolate = ["unshare", "--net"] + ([] if os.geteuid() == 0 else ["--map-root-user"])
        os.execvpe("unshare", [*isolate, sys.executable, "-B", *sys.argv], os.environ | {"IN_PRIVATE_NETWORK": "1"})
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    for name in wanted:
        print(f"== {name}", flush=True)
        sections[name]()


if __name__ == "__main__":
    main()
