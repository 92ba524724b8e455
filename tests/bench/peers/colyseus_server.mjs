// A minimal room of five with no maze, simulated 60 times a second and sent 30.
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';

const Player = schema({ x: t.uint16(), y: t.uint16(), direction: t.uint8(), score: t.uint16() }, 'Player');
const State = schema({ tick: t.uint32(), players: t.map(Player) }, 'State');
const size = 2048;
const stepX = [8, 0, -8, 0];
const stepY = [0, 8, 0, -8];

class Maze extends Room {
  onCreate() {
    this.maxClients = 5;
    this.state = new State();
    this.patchRate = 1000 / 30;
    this.onMessage(0, (client, [, direction]) => {
      this.state.players.get(client.sessionId).direction = direction & 3;
    });
    this.setFixedTimestep(({ tick }) => this.step(tick), 60);
  }

  step(tick) {
    this.state.tick = tick;
    this.state.players.forEach((player) => {
      player.x = (player.x + stepX[player.direction] + size) % size;
      player.y = (player.y + stepY[player.direction] + size) % size;
      if (tick % 8 === 0) player.score = (player.score + 10) & 0xffff;
    });
  }

  onJoin(client) {
    this.state.players.set(client.sessionId, new Player({ x: 64 * this.clients.length, y: 64, direction: 0, score: 0 }));
  }

  onLeave(client) {
    this.state.players.delete(client.sessionId);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('maze', Maze);
server.listen(2567, '127.0.0.1');
