"""Usage: start_time.py GOBBLENET. Times the game from its start until the title is on the screen. Needs a display."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

STARTS = 9


def milliseconds_to_title(program: str) -> float:
    # Sound is set up as usual, on a device that plays to nowhere.
    environment = os.environ | {"ALSOFT_DRIVERS": "null"}
    with tempfile.TemporaryDirectory() as profile:
        command = [program, "--profile-dir", profile, "--window", "1280x720"]
        start = time.perf_counter()
        with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as game:
            shown = any("Screen: Title" in line for line in game.stderr or [])
            elapsed = time.perf_counter() - start
            game.terminate()
    if not shown:
        raise SystemExit("The game ended without showing its title")
    return 1000 * elapsed


if __name__ == "__main__":
    times = [milliseconds_to_title(sys.argv[1]) for _ in range(STARTS)]
    print(f"Start to title at 1280 x 720, ms: first {times[0]:.0f}, median {statistics.median(times):.0f}")
