import type { WebSocket } from 'ws';

export const Level = { Info: 0, Warning: 1, Error: 2 } as const;

/** How much of one subscription may wait for the socket. Two messages may, whatever their size. */
const BACKLOG_BYTES = 2 ** 21;
/** About what a waiting message takes beside its bytes. */
const OVERHEAD_BYTES = 256;
/** A viewer that asks for this much without reading it is cut off. */
const MAX_UNREAD_TEXT = 2 ** 25;
const MESSAGE_DATA = 1;
const HEAD_BYTES = 13;

/** One connection. */
export class Viewer {
  /** By channel. */
  readonly subscriptions: Map<number, Subscription> = new Map();
  /** By channel: the revision of the schema that it has. */
  readonly advertised: Map<number, number | undefined> = new Map();
  /** The parameters whose changes it is sent. */
  readonly parameters: Set<string> = new Set();
  private unreadText = 0;

  constructor(readonly socket: WebSocket) {}

  send(message: { readonly op: string; readonly [field: string]: unknown }): void {
    const text = JSON.stringify(message);
    const cost = text.length + OVERHEAD_BYTES;
    if (this.unreadText > MAX_UNREAD_TEXT) this.socket.terminate();
    this.unreadText += cost;
    this.socket.send(text, () => {
      this.unreadText -= cost;
    });
  }

  tell(level: number, message: string): void {
    this.send({ op: 'status', level, message });
  }
}

/** One viewer's interest in one channel. Each has its own backlog, so that video crowds out no plot. */
export class Subscription {
  private waiting = 0;
  private waitingBytes = 0;
  private readonly warnings = new Set<string>();

  constructor(
    readonly viewer: Viewer,
    readonly id: number,
  ) {}

  get isBehind(): boolean {
    const isFull = this.waiting >= 2 && this.waitingBytes >= BACKLOG_BYTES;
    // What the system has taken in this turn is not yet known to be written.
    return isFull && this.viewer.socket.bufferedAmount > 0;
  }

  send(logTimeNs: bigint, data: Uint8Array): void {
    const frame = Buffer.allocUnsafe(HEAD_BYTES + data.length);
    frame.writeUInt8(MESSAGE_DATA, 0);
    frame.writeUInt32LE(this.id, 1);
    frame.writeBigUInt64LE(logTimeNs, 5);
    frame.set(data, HEAD_BYTES);
    const cost = frame.length + OVERHEAD_BYTES;
    this.waiting++;
    this.waitingBytes += cost;
    this.viewer.socket.send(frame, () => {
      this.waiting--;
      this.waitingBytes -= cost;
    });
  }

  /** Says it once, since a viewer lists every warning. */
  warn(message: string): void {
    if (!this.warnings.has(message)) this.viewer.tell(Level.Warning, message);
    this.warnings.add(message);
  }
}
