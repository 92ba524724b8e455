import dgram from 'node:dgram';
import teeworlds from 'teeworlds';
import { fail, play, runClients, sleep } from './clients.mjs';

const counters = { down_bytes: 0, down_packets: 0, up_bytes: 0, up_packets: 0 };

// Binds the library's sockets to loopback and counts their payload.
const createSocket = dgram.createSocket;
dgram.createSocket = (...options) => {
  const socket = createSocket(...options);
  const bind = socket.bind.bind(socket);
  const send = socket.send.bind(socket);
  socket.bind = () => bind(0, '127.0.0.1');
  socket.send = (bytes, ...rest) => {
    counters.up_bytes += bytes.length;
    counters.up_packets++;
    return send(bytes, ...rest);
  };
  const countArrival = (bytes) => {
    counters.down_bytes += bytes.length;
    counters.down_packets++;
  };
  // Not sooner: connect() clears the socket's listeners.
  socket.on('listening', () => socket.on('message', countArrival));
  return socket;
};

// Players get stuck at the bottom of the map.
function respawnWhenStill(client) {
  let last;
  let movedAt = performance.now();
  client.on('snapshot', () => {
    const character = client.SnapshotUnpacker.getObjCharacter(client.SnapshotUnpacker.OwnID);
    const place = character && `${character.character_core.x},${character.character_core.y}`;
    const isStuck = performance.now() - movedAt > 1000;
    if (isStuck) client.game.Kill();
    if (isStuck || (place && place !== last)) movedAt = performance.now();
    last = place;
  });
}

async function join(number) {
  await sleep(Math.random() * 200);
  const client = new teeworlds.Client('127.0.0.1', 8303, `bot${number}`, { lightweight: true });
  client.on('disconnect', fail);
  client.connect();
  await new Promise((resolve) => client.once('snapshot', resolve));
  respawnWhenStill(client);
  let step = 0;
  play((turns) => {
    if (turns) {
      client.input.m_Direction = client.input.m_Direction > 0 ? -1 : 1;
      client.movement.SetAim(100 * client.input.m_Direction, 0);
    }
    client.movement.Jump(step++ % 25 < 3);
    client.time = Date.now(); // Or the library adds keep-alive packets.
    client.sendInput();
  });
}

runClients(join, counters);
