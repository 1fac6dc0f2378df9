import { type FileHandle, open } from 'node:fs/promises';
import { CR, LF } from '../cells/ascii.ts';
import { refusal, systemRefusal } from '../refusal.ts';
import { tokens } from '../tokens.ts';

/** The size of the window, and so of the longest row. */
const WINDOW_BYTES = 1 << 20;

/** The window of the file that was closed last. A new one for each short file keeps the collector busy. */
let idleWindow: Buffer | undefined;

function takeWindow(): Buffer {
  // The spare bytes are for the line end that a file may lack, and for reading it as part of a word.
  const window = idleWindow ?? Buffer.allocUnsafeSlow(WINDOW_BYTES + 8);
  idleWindow = undefined;
  return window;
}

/** A window that slides over a file, and always ends on a whole line. */
export class Lines {
  readonly bytes: Buffer = takeWindow();
  readonly view: DataView = new DataView(this.bytes.buffer);
  /** Where the next line begins. */
  cursor = 0;
  /** Where the last whole line ends. */
  limit = 0;
  /** The number of the line at `cursor`, from 1. */
  line = 1;
  /** Whether the window holds the end of the file. */
  ended = false;
  private filled = 0;
  /** The bytes before the window, and those of the whole file: 0 for a pipe. */
  private passed = 0;
  private size = 0;
  private closing: Promise<void> | undefined;

  private constructor(
    readonly path: string,
    private readonly file: FileHandle,
  ) {}

  /** Opens a file, with nothing read yet. */
  static async open(path: string): Promise<Lines> {
    try {
      return new Lines(path, await open(path));
    } catch (error) {
      throw systemRefusal(tokens.CSV_FILE_UNREADABLE, path, error);
    }
  }

  /** Reads the first window, and steps over a byte-order mark. */
  async begin(): Promise<void> {
    this.size = (await this.file.stat()).size;
    await this.slide();
    if (this.bytes.subarray(0, Math.min(this.filled, 512)).includes(0)) {
      const message = 'this is binary, compressed or UTF-16; save it as CSV in UTF-8';
      throw refusal(tokens.CSV_FILE_UNREADABLE, this.path, message);
    }
    if (this.bytes.toString('utf8', 0, Math.min(this.filled, 3)) === '\uFEFF') this.cursor = 3;
  }

  /** Lets go of what is before the cursor, and reads on. */
  async slide(): Promise<void> {
    const { bytes } = this;
    this.filled = bytes.copy(bytes, 0, this.cursor, this.filled);
    this.passed += this.cursor;
    this.cursor = 0;
    if (this.filled === WINDOW_BYTES) {
      const message = 'the row is over 1 MiB long; is a quote left open?';
      throw refusal(tokens.CSV_ROW_MALFORMED, `${this.path}:${this.line}`, message);
    }
    while (!this.ended && this.filled < WINDOW_BYTES) await this.readMore();
    if (this.ended && bytes[this.filled - 1] !== LF) bytes[this.filled++] = LF;
    // A CR in the last byte may be the first half of a CRLF.
    let limit = bytes[this.filled - 1] === CR ? this.filled - 1 : this.filled;
    while (limit > 0 && bytes[limit - 1] !== LF && bytes[limit - 1] !== CR) limit--;
    this.limit = limit;
  }

  /** Where the line after a line end begins. */
  after(end: number): number {
    return this.bytes[end] === CR && this.bytes[end + 1] === LF ? end + 2 : end + 1;
  }

  /** How much of the file lies before the cursor, if it has a size. */
  fractionRead(): number | undefined {
    return this.size === 0 ? undefined : (this.passed + this.cursor) / this.size;
  }

  close(): Promise<void> {
    // Only once, and only when no read is pending: the window is about to be another file's.
    this.closing ??= this.file.close().then(() => {
      idleWindow = this.bytes;
    });
    return this.closing;
  }

  private async readMore(): Promise<void> {
    try {
      const room = WINDOW_BYTES - this.filled;
      const { bytesRead } = await this.file.read(this.bytes, this.filled, room, null);
      this.filled += bytesRead;
      this.ended = bytesRead === 0;
    } catch (error) {
      throw systemRefusal(tokens.CSV_FILE_UNREADABLE, this.path, error);
    }
  }
}
