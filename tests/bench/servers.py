"""One measurement each of Gobblenet's server and of the bare UDP server."""

import json
import os
import random
import sqlite3
import statistics
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from processes import (CLIENT_CPU, SERVER_CPU, Command, Process, cpu_us_per_second, datagrams_lost, is_bound,
                       resident_mib, running, wait_for)

Figures = dict[str, float]

GAME_PORT = 19800
HTTP_PORT = 19880
RELAY_PORT = 19900
WINDOW_SECONDS = int(os.environ.get("WINDOW", "10"))
WANDER_CHANGES_PER_SECOND = 2
ADMIN_COMMANDS = {
    "million": "scores list",
    "remove": "scores remove --player {key}",
    "status": "status",
    "ban": "ban 192.0.2.{n}",
    "unban": "unban Spam{n}",
    "bans": "bans",
    "all_bans": "bans --json",
    "reload": "reload",
}


def read_metrics() -> Figures:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://127.0.0.1:{HTTP_PORT}/metrics") as page:
        samples = (line.rsplit(" ", 1) for line in page.read().decode().splitlines() if not line.startswith("#"))
        return {name.removeprefix("gobblenet_"): float(value) for name, value in samples} | {"now": time.monotonic()}


def gained_since(before: Figures) -> Figures:
    return {name: value - before[name] for name, value in read_metrics().items()}


def percentile_bound_ms(gained: Figures, histogram: str, share: float = 0.99) -> float:
    """The upper bound of the bucket that holds the 99th percentile, or another."""
    buckets = ((name, count) for name, count in gained.items() if name.startswith(f"{histogram}_seconds_bucket"))
    wanted = share * gained[f"{histogram}_seconds_count"]
    return next(1e3 * float(name.split('"')[1]) for name, count in buckets if count >= wanted)


def output_of(process: Process) -> str:
    return process.communicate(timeout=120)[0]


@dataclass
class Bench:
    programs: Path

    @contextmanager
    def server(self, *flags: str | int | Path, data: str | None = None) -> Iterator[Process]:
        with tempfile.TemporaryDirectory() as scratch:
            command: Command = [self.programs / "gobblenet-server", "--data-dir", data or scratch, *flags]
            with running(command, SERVER_CPU, keep_output=False) as process:
                wait_for(lambda: is_bound(GAME_PORT), "the server", interval=0.0005)
                yield process

    @contextmanager
    def watched_server(self, *flags: str | int) -> Iterator[Process]:
        with self.server("--http-port", HTTP_PORT, *flags) as process:
            wait_for(lambda: is_bound(HTTP_PORT), "the server's HTTP port")
            yield process

    @contextmanager
    def bots(self, count: int, *flags: str | int, port: int = GAME_PORT) -> Iterator[Process]:
        """Enters once they have all connected."""
        wanted = read_metrics()["clients"] + count
        command: Command = [self.programs / "gobblenet-bot", "--connect", f"127.0.0.1:{port}", "--count", count,
                            "--skill", "wander", "--seconds", 120, "--json", *flags]
        with running(command, CLIENT_CPU) as process:
            wait_for(lambda: read_metrics()["clients"] >= wanted, "the bots to connect", interval=0.02)
            yield process

    def load(self, clients: int, room_size: int = 5, polling: bool = True, spectators: bool = False,
             server_flags: Command = (), browsers: bool = False, round_trip_ms: int = 0) -> Figures:
        limits = ["--max-clients", "10000", "--max-rooms", "1000", "--max-bots", "4000"]
        how: list[str | int] = ["--poll"] if polling else []
        with ExitStack() as stack:
            server = stack.enter_context(self.watched_server(*limits, *map(str, server_flags)))
            if spectators:
                stack.enter_context(self.bots(room_size, "--room", "stage", *how))
            how += ["--as", "spectator", "--room", "stage"] if spectators else ["--room-size", room_size]
            how += ["--websocket"] if browsers else []
            port = RELAY_PORT if round_trip_ms else GAME_PORT
            if round_trip_ms:
                relay: Command = [self.programs / "lossy-relay", 120, port, GAME_PORT, round_trip_ms, 0, 0]
                stack.enter_context(running(relay, CLIENT_CPU))
            bots = stack.enter_context(self.bots(clients, *how, port=port))
            time.sleep(5)  # Past the countdown.
            before = read_metrics()
            cpu = cpu_us_per_second(server, WINDOW_SECONDS)
            gained = gained_since(before)
            memory, lost = resident_mib(server), datagrams_lost(GAME_PORT)
            bots.terminate()
            summary = json.loads(output_of(bots))
        client_seconds = before["clients"] * gained["now"]
        return {
            "cpu_us": cpu / clients,
            "memory_mib": memory,
            "down_bytes": gained["sent_bytes_total"] / client_seconds,
            "up_bytes": gained["received_bytes_total"] / client_seconds,
            "down_packets": gained["packets_sent_total"] / client_seconds,
            "up_packets": gained["packets_received_total"] / client_seconds,
            "late_p99_ms": percentile_bound_ms(gained, "tick_lateness"),
            "late_most_ms": percentile_bound_ms(gained, "tick_lateness", share=1),
            "skipped_ticks": gained["ticks_skipped_total"],
            "packets_lost": lost,
            "dropped": summary["dropped"],
            "ticks": summary["ticks_per_s"],
            # Under 1, the clients' core could not make the load that was asked of it.
            "delivered": summary["snapshots_per_s"] / 30 if spectators
            else summary["changes_per_s"] / WANDER_CHANGES_PER_SECOND,
        }

    def beside_bare(self, load: Callable[[], Figures], clients: int, polling: bool = True) -> Figures:
        """A load's CPU against that of bare UDP, at 30 packets a second each way and at the load's own rates."""
        ours = load()
        usual = self.bare(clients, polling)
        equal = self.bare(clients, polling, ours["down_packets"], ours["up_packets"])
        for name, bare in (("bare", usual), ("equal_rate", equal)):
            ours |= {f"{name}_cpu_us": bare["cpu_us"], f"{name}_packets": bare["down_packets"] + bare["up_packets"],
                     f"{name}_ratio": ours["cpu_us"] / bare["cpu_us"]}
        return ours

    def bare(self, clients: int, polling: bool = True, down: float = 30, up: float = 30) -> Figures:
        seconds = WINDOW_SECONDS + 2
        manner = "polling" if polling else "blocking"
        with running([self.programs / "bare-udp", "server", clients, seconds, str(down)], SERVER_CPU) as server:
            wait_for(lambda: is_bound(GAME_PORT), "the bare server")
            with running([self.programs / "bare-udp", manner, clients, seconds, str(up)], CLIENT_CPU):
                time.sleep(1)
                figures = {"cpu_us": cpu_us_per_second(server, WINDOW_SECONDS) / clients,
                           "memory_mib": resident_mib(server)}
                counts = json.loads(output_of(server))
        return figures | {"down_packets": counts["sent"] / clients / seconds,
                          "up_packets": counts["received"] / clients / seconds,
                          "late_p99_ms": counts["late_p99_us"] / 1e3}

    def hard_bots(self, rooms: int) -> Figures:
        owners: Command = [self.programs / "bot-rooms", rooms, 60]
        with self.watched_server() as server, running(owners, CLIENT_CPU):
            wait_for(lambda: read_metrics()["matches"] >= rooms, "the matches to start")
            time.sleep(5)
            before = read_metrics()
            cpu = cpu_us_per_second(server, WINDOW_SECONDS)
            return {"bots": before["bots"], "cpu_us_per_bot": cpu / before["bots"],
                    "tick_p99_ms": percentile_bound_ms(gained_since(before), "tick_duration"),
                    "memory_mib": resident_mib(server)}

    def empty(self) -> Figures:
        start = time.monotonic()
        with self.server() as server:
            subprocess.run([self.programs / "gobblenet-ctl", "health"], check=True, capture_output=True)
            start_ms = (time.monotonic() - start) * 1e3
            time.sleep(1)
            return {"start_ms": start_ms, "cpu_us": cpu_us_per_second(server, 3), "memory_mib": resident_mib(server)}

    def disturbed(self, intruder: Command, *server_flags: str | int) -> Figures:
        """What 200 players get while another program runs against their server."""
        with self.watched_server(*server_flags), self.bots(200, "--room-size", 5, "--poll") as bots:
            time.sleep(5)
            before = read_metrics()
            subprocess.run(["taskset", "--cpu-list", str(CLIENT_CPU), *map(str, intruder)], capture_output=True)
            gained = gained_since(before)
            lost = datagrams_lost(GAME_PORT)
            bots.terminate()
            summary = json.loads(output_of(bots))
        return {"packets_in": gained["packets_received_total"] / gained["now"],
                "packets_lost": lost,
                "refused": gained['refusals_total{reason="full"}'],
                "seconds": gained["now"],
                "late_p99_ms": percentile_bound_ms(gained, "tick_lateness"),
                "ticks": summary["ticks_per_s"],
                "dropped": summary["dropped"]}

    def junk(self, kind: str) -> Figures:
        return self.disturbed([self.programs / "junk-sender", kind, 70_000, 15])

    def page_loads(self) -> Figures:
        """Fifty connections download the game as fast as they can. The server needs the browser client built in."""
        game = next((self.programs.parent / "web/site").glob("*/*.wasm"))
        link = f"http://127.0.0.1:{GAME_PORT}/{game.parent.name}/{game.name}?[1-20000]"
        return self.disturbed(["curl", "--silent", "--noproxy", "*", "--header", "Accept-Encoding: gzip", "--parallel",
                               "--parallel-max", 50, "--output", "/dev/null", link])

    def overfull(self) -> Figures:
        newcomers: Command = [self.programs / "gobblenet-bot", "--connect", "127.0.0.1", "--count", 500]
        return self.disturbed([*newcomers, "--skill", "wander", "--seconds", 20], "--max-clients", 200)

    def rush(self) -> Figures:
        with self.watched_server():
            before = read_metrics()
            with self.bots(500, "--room-size", 5):
                gained = gained_since(before)
        return {"seconds": gained["now"], "late_p99_ms": percentile_bound_ms(gained, "tick_lateness")}

    def million_scores(self) -> Figures:
        """The median time of each admin command beside a match, with a million scores and 100,000 bans."""
        draw = random.Random(1)
        with tempfile.TemporaryDirectory() as data:
            def timed(*words: str) -> float:
                start = time.monotonic()
                command: Command = [self.programs / "gobblenet-ctl", "--data-dir", data, *words]
                subprocess.run(list(map(str, command)), check=True, capture_output=True)
                return (time.monotonic() - start) * 1e3

            def median_of(command: str) -> float:
                return statistics.median(timed(*command.format(n=n, key=f"{n:064x}").split()) for n in range(1, 10))

            with self.server(data=data):
                wait_for(lambda: any(Path(data).glob("admin/*.sock")), "the admin socket")
                figures = {"empty_ms": median_of("scores list")}
            with closing(sqlite3.connect(Path(data, "gobblenet.sqlite"))) as database, database:
                database.executemany(
                    "INSERT INTO scores VALUES (NULL, 'classic/arcade/1', ?, 'Player', ?, 1, 0)",
                    ((f"{draw.randrange(50_000):064x}", 10 * draw.randrange(20_000)) for _ in range(1_000_000)))
                database.executemany("INSERT INTO rules VALUES ('ban', ?, ?, '', '', ?, 0)",
                                     ((draw.randbytes(32).hex(), f"Spam{n}", n) for n in range(100_000)))
            with self.server("--http-port", HTTP_PORT, data=data):
                wait_for(lambda: is_bound(HTTP_PORT), "the server's HTTP port")
                with self.bots(5, "--room", "den"):
                    before = read_metrics()
                    for name, command in ADMIN_COMMANDS.items():
                        figures[f"{name}_ms"] = median_of(command)
                    return figures | {"skipped_ticks": gained_since(before)["ticks_skipped_total"]}
