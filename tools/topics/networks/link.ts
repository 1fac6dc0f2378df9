import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKET_BYTES = 4096;

/**
 * A way to a server that carries so many bytes a second in each direction, over all its connections.
 * `stall(n)` says for how long the nth connection passes nothing to the server.
 */
export async function slowLink(test, server, { bytesPerSecond, delayMs = 0, stall = (_) => 0 }) {
  const sockets = new Set();
  const link = { port: 0, connections: 0, bytesPerSecond, cut };
  const freeAtMs = { up: 0, down: 0 };

  function cut() {
    for (const socket of sockets) socket.destroy();
  }

  async function carry(from, to, direction, stallMs) {
    await sleep(stallMs);
    for await (const data of from) {
      for (let at = 0; at < data.length && !to.destroyed; at += PACKET_BYTES) {
        const packet = data.subarray(at, at + PACKET_BYTES);
        const nowMs = performance.now();
        // A late timer is made up for, within a limit.
        const beginMs = Math.max(freeAtMs[direction], nowMs - 20);
        freeAtMs[direction] = beginMs + (1000 * packet.length) / link.bytesPerSecond;
        if (freeAtMs[direction] > nowMs + 2) await sleep(freeAtMs[direction] - nowMs);
        setTimeout(() => to.write(packet), delayMs);
      }
    }
    await sleep(delayMs);
  }

  const listener = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: server.port, noDelay: true });
    for (const [from, to, direction, stallMs] of [
      [near, far, 'up', stall(link.connections++)],
      [far, near, 'down', 0],
    ]) {
      sockets.add(from.on('error', () => {}));
      const hangUp = () => to.destroy();
      carry(from, to, direction, stallMs).then(hangUp, hangUp);
    }
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  link.port = listener.address().port;
  test.onTestFinished(() => cut(listener.close()));
  return link;
}
