import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import { isIPv6 } from 'node:net';
import { ms } from '@hsdk/graph';
import { check } from '../options.ts';
import type { Device, Link, Listener } from './link.ts';

/** Where a UDP source listens, or a sink sends. */
export interface UdpAddress {
  /** An IP address or a name. A source listens on every interface with `'0.0.0.0'`. */
  readonly host: string;
  /** The UDP port. */
  readonly port: number;
}

/** Holds a lidar's packets while this thread is busy. The system may grant less. */
const RECEIVE_BUFFER_BYTES = 4 * 2 ** 20;

function nameOf(what: string, { host, port }: UdpAddress): string {
  check.text(`${what}'s host`, host);
  check.integer(`${what}'s port`, port, 1, 65_535);
  return `UDP ${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** A local address to listen on. */
export function udpReceiver(what: string, address: UdpAddress): Device {
  const { host, port } = address;
  return {
    name: nameOf(what, address),
    open: (listener) =>
      openSocket(host, listener, async (socket) => {
        await once(socket.bind(port, host), 'listening');
        try {
          socket.setRecvBufferSize(RECEIVE_BUFFER_BYTES);
        } catch {
          // Some systems refuse a size over their limit, where Linux grants the limit.
        }
      }),
  };
}

/** A remote address to send to. The socket is connected, so that it hears of refusals. */
export function udpSender(what: string, address: UdpAddress): Device {
  const { host, port } = address;
  return {
    name: nameOf(what, address),
    refusesWithin: ms(250),
    maxBytes: 65_507,
    open: (listener) =>
      openSocket(host, listener, async (socket) => {
        socket.connect(port, host);
        await once(socket, 'connect');
      }),
  };
}

async function openSocket(
  host: string,
  listener: Listener,
  attach: (socket: Socket) => Promise<void>,
): Promise<Link> {
  const socket = createSocket(isIPv6(host) ? 'udp6' : 'udp4');
  try {
    await attach(socket);
  } catch (error) {
    socket.close();
    throw error;
  }
  socket.on('message', listener.data).on('error', listener.failed);
  return {
    write: (bytes) =>
      new Promise((resolve, reject) => {
        socket.send(bytes, (error) => (error ? reject(error) : resolve()));
      }),
    close: () => new Promise((resolve) => socket.close(resolve)),
  };
}
