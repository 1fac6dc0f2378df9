import { check } from './options.ts';

/** A stream that cuts bytes into packets, such as serialport's `ReadlineParser`. */
export interface Parser {
  /** Takes the bytes that have come from the device. */
  write(bytes: Buffer): unknown;
  /** Gives each whole packet as a `'data'` event. */
  on(event: 'data' | 'error', listener: (value: unknown) => void): unknown;
  /** Discards the parser, with any unfinished packet. */
  destroy(): unknown;
}

/** Where packets go. */
export interface PacketListener {
  packet(packet: unknown): void;
  corrupt(error: unknown): void;
}

/** Cuts what a link reads into packets. */
export interface Framing {
  write(bytes: Buffer): void;
  /** Forgets a packet that is not whole. */
  reset(): void;
}

/** Runs a parser, and replaces it if it fails or holds too much: serialport's have no limit. */
export class Framer implements Framing {
  #parser: Parser | undefined;
  #bytesSincePacket = 0;
  /** Whether the next packet is the end of one that was too long. */
  #isTail = false;

  constructor(
    private readonly create: () => Parser,
    private readonly maxBytes: number,
    private readonly listener: PacketListener,
  ) {}

  /** Throws if no parser can be made. */
  write(bytes: Buffer): void {
    if (this.#bytesSincePacket > this.maxBytes) {
      this.#discard(`no packet ended within maxPacketBytes, ${this.maxBytes}`);
      this.#isTail = true;
    }
    this.#parser ??= this.#newParser();
    this.#bytesSincePacket += bytes.length;
    try {
      this.#parser.write(bytes);
    } catch (error) {
      this.#discard(error);
    }
  }

  reset(): void {
    this.#parser?.destroy();
    this.#parser = undefined;
    this.#bytesSincePacket = 0;
    this.#isTail = false;
  }

  #discard(error: unknown): void {
    this.reset();
    this.listener.corrupt(error);
  }

  #newParser(): Parser {
    const parser = this.create();
    const isFresh = typeof parser?.write === 'function' && !Reflect.get(parser, 'destroyed');
    check.that(isFresh, 'what framing gives', parser, 'a new parser each time');
    parser.on('error', (error) => parser === this.#parser && this.#discard(error));
    parser.on('data', (packet) => {
      if (parser !== this.#parser) return;
      this.#bytesSincePacket = 0;
      if (!this.#isTail) this.listener.packet(packet);
      this.#isTail = false;
    });
    return parser;
  }
}
