import { realpathSync } from 'node:fs';
import { check } from '../options.ts';
import type { Device, Link, Listener } from './link.ts';
import { openPort, type PortSettings } from './serial-port.ts';

/** Which serial port to open, and how. The defaults are 8N1 with no flow control. */
export interface SerialSettings {
  /** Such as `/dev/ttyUSB0` or `COM3`. A path in `/dev/serial/by-id` outlasts an unplugging. */
  readonly path: string;
  /** The line's speed, such as 115200. */
  readonly baudRate: number;
  /** The bits of each character; 8 unless given. */
  readonly dataBits?: 5 | 6 | 7 | 8;
  /** The stop bits after each character; 1 unless given. */
  readonly stopBits?: 1 | 2;
  /** The parity bit; `'none'` unless given. */
  readonly parity?: 'none' | 'even' | 'odd';
  /** Hardware flow control. */
  readonly rtscts?: boolean;
}

export const serialSettingNames = [
  'path',
  'baudRate',
  'dataBits',
  'stopBits',
  'parity',
  'rtscts',
] as const;

/** A port can be opened only once, so a source and a sink on one path share it. */
interface SharedPort {
  readonly settings: string;
  readonly listeners: Set<Listener>;
  readonly opened: Promise<Link>;
  closed?: Promise<void>;
}

const sharedPorts = new Map<string, SharedPort>();

/** Checks the settings of a port, and opens nothing. */
export function serialDevice(what: string, options: SerialSettings): Device {
  const { path, baudRate, dataBits = 8, stopBits = 1, parity = 'none', rtscts = false } = options;
  check.text(`${what}'s path`, path);
  check.integer(`${what}'s baudRate`, baudRate, 1, 2 ** 31 - 1);
  check.optionalChoice(`${what}'s dataBits`, dataBits, [5, 6, 7, 8]);
  check.optionalChoice(`${what}'s stopBits`, stopBits, [1, 2]);
  check.optionalChoice(`${what}'s parity`, parity, ['none', 'even', 'odd']);
  check.optionalChoice(`${what}'s rtscts`, rtscts, [true, false]);
  const settings = { baudRate, dataBits, stopBits, parity, rtscts };
  return { name: path, open: (listener) => join(path, settings, listener) };
}

async function join(path: string, settings: PortSettings, listener: Listener): Promise<Link> {
  const key = process.platform === 'win32' ? path.toUpperCase() : realpathSync(path);
  while (sharedPorts.get(key)?.closed) await sharedPorts.get(key)?.closed;
  const port = sharedPorts.get(key) ?? share(key, settings);
  if (port.settings !== JSON.stringify(settings)) {
    throw check.error(`${path} is open with ${port.settings}; give all its operators the same`);
  }
  port.listeners.add(listener);
  const close = async (): Promise<void> => {
    port.listeners.delete(listener);
    if (port.listeners.size > 0) return;
    port.closed = port.opened
      .then((link) => link.close())
      .catch(() => {})
      .then(() => void sharedPorts.delete(key));
    await port.closed;
  };
  try {
    return { write: (await port.opened).write, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function share(path: string, settings: PortSettings): SharedPort {
  const listeners = new Set<Listener>();
  const opened = openPort(path, settings, {
    data(bytes) {
      for (const listener of listeners) listener.data(bytes);
    },
    failed(error) {
      for (const listener of listeners) listener.failed(error);
    },
  });
  const port = { settings: JSON.stringify(settings), listeners, opened };
  sharedPorts.set(path, port);
  return port;
}
