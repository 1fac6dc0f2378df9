import type { SerialPort } from 'serialport';
import type { Link, Listener } from './link.ts';

export interface PortSettings {
  readonly baudRate: number;
  readonly dataBits: 5 | 6 | 7 | 8;
  readonly stopBits: 1 | 2;
  readonly parity: 'none' | 'even' | 'odd';
  readonly rtscts: boolean;
}

type Port = Awaited<ReturnType<typeof SerialPort.binding.open>>;

/** One read holds no more packets than a source's default backlog. */
const READ_BYTES = 1024;
const PROBE_MS = 200;

/**
 * Opens a port and reads it until it fails or is closed. It uses serialport's binding and not its
 * stream, which keeps what is written to a closed port and never calls back.
 */
export async function openPort(
  path: string,
  settings: PortSettings,
  listener: Listener,
): Promise<Link> {
  // Native code is loaded only by a run that opens a port.
  const { SerialPort } = await import('serialport');
  const port = await SerialPort.binding.open({ path, ...settings });
  keepBothDirections(port);
  read(port, listener).catch(listener.failed);
  // A Linux tty that has hung up reads as empty, which the binding retries without end.
  const probe =
    process.platform === 'linux'
      ? setInterval(() => port.getBaudRate().catch(listener.failed), PROBE_MS)
      : undefined;
  let written: Promise<void> = Promise.resolve();
  return {
    write(bytes) {
      // Two sinks must not mix their packets.
      written = written.then(() => port.write(Buffer.from(bytes)));
      return written;
    },
    close() {
      clearInterval(probe);
      return port.close();
    },
  };
}

async function read(port: Port, listener: Listener): Promise<void> {
  const buffer = Buffer.alloc(READ_BYTES);
  for (;;) {
    const { bytesRead } = await port.read(buffer, 0, READ_BYTES);
    listener.data(Buffer.from(buffer.subarray(0, bytesRead)));
  }
}

/** The binding polls only for the last event asked for, so a blocked write would stop the reading. */
function keepBothDirections(port: Port): void {
  if (!('poller' in port)) return;
  const { poller } = port;
  const poll = poller.poll.bind(poller);
  const awaited = (event: string, flag: number): number => (poller.listenerCount(event) ? flag : 0);
  poller.poll = (flags = 0) => poll(flags | awaited('readable', 1) | awaited('writable', 2));
}
