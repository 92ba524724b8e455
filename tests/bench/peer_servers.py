"""One measurement each of two other game servers, driven by the clients in peers/."""

import json
import os
import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from processes import CLIENT_CPU, SERVER_CPU, cpu_us_per_second, is_bound, resident_mib, running, wait_for
from servers import WINDOW_SECONDS, Figures, output_of

NPM_PACKAGES = ["teeworlds@2.6.1", "@colyseus/core@0.18.17", "@colyseus/ws-transport@0.18.4", "@colyseus/sdk@0.18.4",
                "@colyseus/schema@5.0.34", "express@5"]

DDNET_SETTINGS = """\
sv_register 0
bindaddr 127.0.0.1
sv_ipv4only 1
sv_port 8303
sv_map dm1
sv_max_clients_per_ip 64
sv_connlimit 100
"""


@dataclass
class Peers:
    folder: Path
    node: str = os.environ.get("NODE", "node")

    def install(self) -> None:
        """DDNet comes from the system's ddnet-server and ddnet-data; the JavaScript packages from npm."""
        version = subprocess.run([self.node, "--version"], check=True, capture_output=True, text=True).stdout
        if int(version[1:].split(".")[0]) < 22:
            raise SystemExit("Colyseus needs Node.js 22 or later. Set NODE to such a program.")
        shutil.copytree(Path(__file__).parent / "peers", self.folder, dirs_exist_ok=True)
        (self.folder / "maps").mkdir(exist_ok=True)
        shutil.copy("/usr/share/games/ddnet/data/maps/dm1.map", self.folder / "maps")
        (self.folder / "storage.cfg").write_text("add_path $CURRENTDIR\n")
        (self.folder / "autoexec_server.cfg").write_text(DDNET_SETTINGS)
        if not (self.folder / "node_modules").exists():
            subprocess.run(["npm", "install", "--prefix", self.folder, "--loglevel=error", "--ignore-scripts",
                            "--no-audit", "--no-fund", *NPM_PACKAGES], check=True)

    def ddnet(self, clients: int) -> Figures:
        return self.measure(["/usr/games/DDNet-Server"], 8303, "ddnet_clients.mjs", clients, warm_up=2)

    def colyseus(self, clients: int) -> Figures:
        server = ["env", "NODE_ENV=production", self.node, "colyseus_server.mjs"]
        return self.measure(server, 2567, "colyseus_clients.mjs", clients, warm_up=8)  # For its compiler.

    def measure(self, command: list[str], port: int, script: str, clients: int, warm_up: int) -> Figures:
        start = time.monotonic()
        with running(["env", f"HOME={self.folder}", *command], SERVER_CPU, self.folder, keep_output=False) as server:
            wait_for(lambda: is_bound(port), command[-1], interval=0.0005)
            if clients == 0:
                start_ms = (time.monotonic() - start) * 1e3
                time.sleep(2)
                return {"start_ms": start_ms, "cpu_us": cpu_us_per_second(server, 3),
                        "memory_mib": resident_mib(server)}
            with running([self.node, script, clients], CLIENT_CPU, self.folder) as players:
                if players.stdout is None or players.stdout.readline() != "ready\n":
                    raise RuntimeError(f"{script} could not connect")
                time.sleep(warm_up)
                figures = {"cpu_us": cpu_us_per_second(server, WINDOW_SECONDS) / clients,
                           "memory_mib": resident_mib(server)}
                players.terminate()
                rates: Figures = json.loads(output_of(players))
                return figures | rates
