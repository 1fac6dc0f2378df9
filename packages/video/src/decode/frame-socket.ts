import { once } from 'node:events';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The longest path of a socket, on macOS. A longer one is cut short without a word. */
const MAX_PATH_BYTES = 103;

/**
 * A local socket whose bytes the kernel writes straight into the caller's array. A child's ordinary
 * stdout would allocate a buffer per read, and each would then have to be copied into its frame.
 */
export class FrameSocket {
  readonly #socket: Socket;
  // Node asks where the next read goes as soon as one ends, before the next frame has a slot.
  // So a frame's first byte lands here.
  readonly #lead = new Uint8Array(1);
  #target: Uint8Array | undefined;
  #filled = 0;
  #settle: (full: boolean) => void = () => {};

  private constructor(path: string) {
    const buffer = (): Uint8Array => this.#target?.subarray(this.#filled) ?? this.#lead;
    const callback = (count: number): boolean => this.#take(count);
    this.#socket = connect({ path, onread: { buffer, callback } }).pause();
    // An error is followed by 'close', and the writer's exit says what it was.
    this.#socket.on('error', () => {}).on('close', () => this.#settle(false));
  }

  /** Makes a connected pair: the reading end, and the socket to give a child as its stdout. */
  static async pair(): Promise<[FrameSocket, Socket]> {
    // Node has no socketpair(). The folder is private to this user, and gone once connected.
    const { platform } = process;
    const isLong =
      platform !== 'win32' && Buffer.byteLength(join(tmpdir(), 'hsdk-XXXXXX/s')) > MAX_PATH_BYTES;
    const folder = await mkdtemp(join(isLong && platform !== 'linux' ? '/tmp' : tmpdir(), 'hsdk-'));
    // Linux has a short name for any open folder.
    const handle = isLong && platform === 'linux' ? await open(folder) : undefined;
    const parent = handle ? `/proc/self/fd/${handle.fd}` : folder;
    const path = join(platform === 'win32' ? '\\\\?\\pipe' : '', parent, 's');
    const server = createServer({ pauseOnConnect: true });
    try {
      await once(server.listen({ path, exclusive: true }), 'listening');
      const reader = new FrameSocket(path);
      const [[writer]] = await Promise.all([
        once(server, 'connection'),
        once(reader.#socket, 'connect'),
      ]);
      return [reader, writer];
    } finally {
      server.close();
      await handle?.close();
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** The bytes that the last read got. */
  get filled(): number {
    return this.#filled;
  }

  /** Fills `target`, and says whether that was done before the socket closed. */
  read(target: Uint8Array): Promise<boolean> {
    this.#filled = 0;
    if (this.#socket.destroyed) return Promise.resolve(false);
    this.#target = target;
    return new Promise((resolve) => {
      this.#settle = resolve;
      this.#socket.resume();
    });
  }

  /** Ends a pending read. Nothing more is written to its target. */
  close(): void {
    this.#socket.destroy();
  }

  /** Notes that bytes have arrived, and says whether to go on reading. */
  #take(count: number): boolean {
    const target = this.#target as Uint8Array;
    if (this.#filled === 0) target[0] = this.#lead[0];
    this.#filled += count;
    if (this.#filled < target.length) return true;
    this.#target = undefined;
    this.#settle(true);
    return false;
  }
}
