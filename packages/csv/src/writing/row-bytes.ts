import { COMMA, LF } from '../cells/ascii.ts';
import { NUMBER_BYTES, putNine, putNumber } from './digits.ts';
import { type Cell, formatCell, type StampSpelling } from './format.ts';

const SECOND = 1_000_000_000n;
const STAMP_BYTES = 32;

/** Rows as bytes, gathered until they are taken. A row that is not ended is never given. */
export class RowBytes {
  /** The size of the rows that are whole. */
  length = 0;
  private at = 0;
  private bytes = Buffer.allocUnsafeSlow(2 ** 12);
  private view = new DataView(this.bytes.buffer);
  /** The start of the last stamp's second, and its text: the next is likely to differ in nine digits. */
  private secondNs = -SECOND;
  private readonly second = Buffer.alloc(STAMP_BYTES);
  private readonly secondView = new DataView(this.second.buffer);
  private secondBytes = 0;

  constructor(private readonly stamps: StampSpelling) {}

  /** Begins a row with its stamp. */
  begin(stampNs: bigint): void {
    const { stamps, secondView } = this;
    this.at = this.length;
    // Below a second, not every style has the nine digits.
    if (stampNs < SECOND) {
      this.addText(stamps.format(stampNs));
      return;
    }
    let nanos = Number(stampNs - this.secondNs);
    if (!(nanos >= 0 && nanos < 1e9)) {
      nanos = Number(stampNs % SECOND);
      this.secondNs = stampNs - BigInt(nanos);
      this.secondBytes = this.second.write(stamps.format(this.secondNs));
    }
    this.reserve(STAMP_BYTES);
    const { view, at, secondBytes } = this;
    for (let word = 0; word < secondBytes; word += 4) {
      view.setInt32(at + word, secondView.getInt32(word, true), true);
    }
    putNine(view, at + secondBytes - stamps.suffixBytes - 9, nanos);
    this.at += secondBytes;
  }

  add(cell: Cell): void {
    this.reserve(NUMBER_BYTES);
    this.bytes[this.at++] = COMMA;
    const end = typeof cell === 'number' ? putNumber(this.view, this.at, cell) : -1;
    if (end >= 0) this.at = end;
    else this.addText(formatCell(cell));
  }

  /** Adds text as it is. */
  addText(text: string): void {
    this.reserve(3 * text.length);
    this.at += this.bytes.write(text, this.at);
  }

  end(): void {
    this.reserve(1);
    this.bytes[this.at++] = LF;
    this.length = this.at;
  }

  /** Gives a copy of the whole rows, and forgets them. */
  take(): Buffer {
    const rows = Buffer.from(this.bytes.subarray(0, this.length));
    this.length = this.at = 0;
    return rows;
  }

  private reserve(count: number): void {
    if (this.at + count <= this.bytes.length) return;
    const bytes = Buffer.allocUnsafeSlow(2 * (this.at + count));
    this.bytes.copy(bytes, 0, 0, this.at);
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }
}
