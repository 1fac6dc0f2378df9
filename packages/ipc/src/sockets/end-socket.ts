import type { Socket } from 'node:net';

/**
 * Ends a socket, and waits a little for the other side to read what is left and do the same. The socket
 * must not have emitted 'close'; `socket.closed` is true earlier than that.
 */
export function endSocket(socket: Socket, lingerMs: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => socket.destroy(), lingerMs);
    socket.once('close', () => resolve(clearTimeout(timer)));
    socket.end();
  });
}
