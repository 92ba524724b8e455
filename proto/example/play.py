"""Takes a runner's seat and makes for the nearest dot. docs/client-writers/protocol.md says how to start it."""

import argparse
from collections import deque
from contextlib import closing
from copy import deepcopy
from dataclasses import dataclass, field

from connection import Connection
from nacl.signing import SigningKey

from proto.lobby_pb2 import WISH_RUNNER, ClientMessage, Introduce, JoinRoom, Notice, ServerMessage
from proto.match_pb2 import MatchMessage
from proto.maze_pb2 import DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_RIGHT, DIRECTION_UP, Maze
from proto.snapshot_pb2 import Actor, Input, Snapshot

Tile = tuple[int, int]

STEPS = {DIRECTION_UP: (0, -1), DIRECTION_LEFT: (-1, 0), DIRECTION_DOWN: (0, 1), DIRECTION_RIGHT: (1, 0)}


@dataclass
class State:
    """The parts of a snapshot that this client uses. A new one is the blank state."""

    tick: int = 0
    maze_number: int = 0
    x: list[int] = field(default_factory=lambda: [0] * 16)
    y: list[int] = field(default_factory=lambda: [0] * 16)
    actors: list[Actor] = field(default_factory=lambda: [Actor() for _ in range(16)])
    dots: set[Tile] = field(default_factory=set)

    def apply(self, snapshot: Snapshot) -> None:
        self.tick += snapshot.ticks
        if snapshot.HasField("maze_number"):
            self.maze_number = snapshot.maze_number
        for values, differences in ((self.x, snapshot.x), (self.y, snapshot.y)):
            for seat, difference in enumerate(differences):
                values[seat] += difference
        for actor in snapshot.actors:
            self.actors[actor.seat].MergeFrom(actor)
        tile = 0
        for step in snapshot.dots:
            tile += step
            self.dots ^= {(tile % 64, tile // 64)}


class Match:
    """Reads snapshots and writes inputs, as docs/client-writers/snapshots.md describes."""

    def __init__(self, match_id: int) -> None:
        self.id = match_id
        self.seat = -1
        self.mazes: dict[int, Maze] = {}
        self.states: dict[int, State] = {}  # By the number of their snapshot.
        self.newest = 0
        self.parts: dict[tuple[int, int], bytes] = {}
        self.changes: list[Input.Change] = []
        self.changes_received = 0

    def read_message(self, message: MatchMessage) -> None:
        if message.HasField("maze"):
            self.mazes[message.maze.number] = message.maze.maze
        if message.HasField("seats"):
            self.seat = message.seats.seats[0]

    def read_snapshot(self, payload: bytes) -> None:
        snapshot = Snapshot.FromString(payload)
        self.changes_received = max(self.changes_received, snapshot.changes_received)
        if snapshot.HasField("part"):
            self.parts[snapshot.number, snapshot.part.index] = snapshot.part.data
            keys = [(snapshot.number, index) for index in range(snapshot.part.count)]
            if not all(key in self.parts for key in keys):
                return
            snapshot = Snapshot.FromString(b"".join(self.parts[key] for key in keys))
        if snapshot.HasField("base_age"):
            state = deepcopy(self.states.get(snapshot.number - snapshot.base_age))
        else:
            state = State() if snapshot.match == self.id else None
        if state is None or snapshot.number <= self.newest:
            return
        state.apply(snapshot)
        if state.maze_number in self.mazes:
            self.newest, self.parts = snapshot.number, {}
            self.states = {number: old for number, old in self.states.items() if number > self.newest - 40}
            self.states[self.newest] = state

    def own_actor(self) -> Actor:
        return self.states[self.newest].actors[self.seat] if self.newest and self.seat >= 0 else Actor()

    def steer(self) -> None:
        state = self.states[self.newest]
        maze, here = self.mazes[state.maze_number], (state.x[self.seat] // 8, state.y[self.seat] // 8)
        path = path_to_a_dot(maze, here, state.dots)
        # The runner turns as soon as it can, so the next tile's turn is asked for early if there is no opening here.
        if len(path) > 1 and path[0].direction == self.own_actor().heading and not neighbour(maze, here, path[1]):
            del path[0]
        if path and path[:1] != self.changes[-1:]:
            self.changes.append(path[0])

    def write_input(self) -> bytes:
        if not self.newest:
            return b""
        message = Input(match=self.id, acknowledged=self.newest, tick=self.states[self.newest].tick,
                        first_change=self.changes_received, changes=self.changes[self.changes_received:][:32])
        return bytes(message.SerializeToString())


def neighbour(maze: Maze, tile: Tile, move: Input.Change) -> Tile | None:
    """It keeps out of tunnels, and never goes against a one-way tile."""
    x, y = tile[0] + STEPS[move.direction][0], tile[1] + STEPS[move.direction][1]
    if not (0 <= x < maze.width and 0 <= y < maze.height) or maze.terrain[y * maze.width + x] < Maze.FLOOR:
        return None
    cells = (y * maze.width + x, tile[1] * maze.width + tile[0])
    backwards = (tile[0] - x, tile[1] - y)
    return None if any(way.cell in cells and STEPS[way.direction] == backwards for way in maze.one_ways) else (x, y)


def path_to_a_dot(maze: Maze, start: Tile, dots: set[Tile]) -> list[Input.Change]:
    moves = [Input.Change(direction=direction) for direction in STEPS]
    paths: dict[Tile, list[Input.Change]] = {start: []}
    queue = deque([start])
    while queue:
        tile = queue.popleft()
        if tile in dots:
            return paths[tile]
        for move in moves:
            if (further := neighbour(maze, tile, move)) and further not in paths:
                paths[further] = paths[tile] + [move]
                queue.append(further)
    return []


def play(connection: Connection, room: str, goal: float) -> int:
    """Returns the score, once it has reached the goal or the match has ended."""
    for request in (ClientMessage(introduce=Introduce(names=[b"Example"], automated=True)),
                    ClientMessage(join=JoinRoom(room=room.encode(), wish=WISH_RUNNER, ready=True))):
        connection.queue(request.SerializeToString())
    match = Match(0)
    while match.own_actor().score < goal:
        connection.send(match.write_input())
        messages, payload = connection.receive()
        for message in map(ServerMessage.FromString, messages):
            if message.notice.kind >= Notice.NO_SUCH_ROOM:
                raise ConnectionError(message.notice.text)
            if message.HasField("results") and match.seat >= 0:
                return match.own_actor().score
            if message.match.HasField("start"):
                match = Match(message.match.start.id)
            match.read_message(message.match)
        if payload:
            match.read_snapshot(payload)
        if match.own_actor().role == Actor.RUNNER:
            match.steer()
    return match.own_actor().score


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays one match on a Gobblenet server, and prints its score.")
    parser.add_argument("host")
    parser.add_argument("--port", type=int, default=19800)
    parser.add_argument("--room", default="", help="without it, any room with a seat")
    parser.add_argument("--until", type=int, default=float("inf"), metavar="POINTS", help="leave at this score")
    flags = parser.parse_args()
    try:
        with closing(Connection(flags.host, flags.port, SigningKey.generate())) as connection:
            print(f"Scored {play(connection, flags.room, flags.until)} points.")
    except OSError as error:
        raise SystemExit(f"{flags.host}: {error}") from None


if __name__ == "__main__":
    main()
