import { once } from 'node:events';
import { createServer } from 'node:net';

const RTP_HZ = 90_000;

/** One H.264 unit as an RTP packet on the connection's first channel. */
function packet(unit, sequence, stamp, last) {
  const head = Buffer.alloc(16);
  head.write('$');
  head.writeUInt16BE(12 + unit.length, 2);
  head.writeUInt16BE(last ? 0x80e0 : 0x8060, 4);
  head.writeUInt16BE(sequence & 0xffff, 6);
  head.writeUInt32BE(stamp, 8);
  return Buffer.concat([head, unit]);
}

/**
 * A camera on loopback. It plays an H.264 stream of one slice a frame to each client, a frame every
 * 20 ms, and then hangs up or falls silent. Given a status, it refuses every request with it.
 */
export async function rtspServer(h264, { status = '200 OK', hangsUp = true } = {}) {
  const units = h264
    .toString('latin1')
    .split('\0\0\x01')
    .slice(1)
    .map((unit) => Buffer.from(unit.replace(/\0$/, ''), 'latin1'));
  const sdp = 'v=0\r\ns=test\r\nt=0 0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\n';
  const extras = {
    DESCRIBE: `Content-Type: application/sdp\r\nContent-Length: ${sdp.length}\r\n\r\n${sdp}`,
    SETUP: 'Session: 1\r\nTransport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n\r\n',
  };
  const sockets = [];

  async function play(socket) {
    let frame = 0;
    for (const [sequence, unit] of units.entries()) {
      const isSlice = (unit[0] & 0x1f) <= 5;
      socket.write(packet(unit, sequence, (frame * RTP_HZ) / 50, isSlice));
      if (!isSlice) continue;
      frame++;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    if (hangsUp) socket.end();
  }

  const server = createServer((socket) => {
    sockets.push(socket.on('error', () => {}));
    socket.on('data', (bytes) => {
      const [, method, sequence] = /([A-Z_]+) rtsp:.*?CSeq: (\d+)/s.exec(`${bytes}`) ?? [];
      if (method === undefined) return;
      socket.write(`RTSP/1.0 ${status}\r\nCSeq: ${sequence}\r\n${extras[method] ?? '\r\n'}`);
      if (method === 'PLAY') play(socket);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `rtsp://user:secret@127.0.0.1:${server.address().port}/camera?key=secret`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
