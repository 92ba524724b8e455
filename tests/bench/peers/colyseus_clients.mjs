import { Client } from '@colyseus/sdk';
import { fail, play, runClients } from './clients.mjs';

const counters = { down_packets: 0 };

async function join() {
  const room = await new Client('ws://127.0.0.1:2567').joinOrCreate('maze');
  room.onStateChange(() => counters.down_packets++);
  room.onLeave(fail);
  let sequence = 0;
  let direction = 0;
  play((turns) => {
    if (turns) direction = (direction + (Math.random() < 0.5 ? 1 : 3)) % 4;
    room.send(0, [sequence++, direction]);
  });
}

runClients(join, counters);
