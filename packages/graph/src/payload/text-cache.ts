// The encodings of the short texts that were emitted lately. Labels come again and again, and to look
// one up is quicker than to visit each of its characters.
import { utf8Length, writeUtf8 } from './utf8.ts';
import { COUNT_BYTES } from './varying.ts';

const SLOTS = 512;
/** A slot's words: the size of the encoding, its last word, which may overlap, and the others. */
const WORDS = 16;
const MAX_BYTES = 4 * (WORDS - 1) - COUNT_BYTES;

const texts: string[] = Array.from({ length: SLOTS }, () => '');
const words = new Int32Array(SLOTS * WORDS);
const scratch = new DataView(new ArrayBuffer(COUNT_BYTES + MAX_BYTES));

function writeUncached(view: DataView, at: number, text: string): number {
  const end = writeUtf8(view, at + COUNT_BYTES, text);
  view.setUint32(at, end - at - COUNT_BYTES, true);
  return end;
}

/** Where a text's words begin, or -1 if it is not one that is kept. */
function find(text: string): number {
  const { length } = text;
  if (length === 0) return -1;
  const slot = (length * 67 + text.charCodeAt(0) * 19 + text.charCodeAt(length - 1)) & (SLOTS - 1);
  return texts[slot] === text ? slot * WORDS : keep(text, slot);
}

function keep(text: string, slot: number): number {
  if (text.length > MAX_BYTES || utf8Length(text) > MAX_BYTES) return -1;
  const size = writeUncached(scratch, 0, text);
  const first = slot * WORDS;
  texts[slot] = text;
  words[first] = size;
  words[first + 1] = scratch.getInt32(size - 4, true);
  for (let i = 0; 4 * i < size - 4; i++) words[first + 2 + i] = scratch.getInt32(4 * i, true);
  return first;
}

/** The bytes of a text and its count, or infinity if it has a lone surrogate. */
export function sizeOfText(text: string): number {
  const first = find(text);
  return first < 0 ? COUNT_BYTES + utf8Length(text) : words[first];
}

/** Writes a text after its count, and gives where it ends. */
export function writeText(view: DataView, at: number, text: string): number {
  const first = find(text);
  return first < 0 ? writeUncached(view, at, text) : writeCached(view, at, first);
}

/** The same, or -1 if the text and its count do not fit in `bytes`, or it has a lone surrogate. */
export function writeTextWithin(view: DataView, at: number, text: string, bytes: number): number {
  const first = find(text);
  if (first >= 0) return words[first] <= bytes ? writeCached(view, at, first) : -1;
  const fits = text.length <= bytes && COUNT_BYTES + utf8Length(text) <= bytes;
  return fits ? writeUncached(view, at, text) : -1;
}

function writeCached(view: DataView, at: number, first: number): number {
  const last = at + words[first] - 4;
  for (let to = at, i = first + 2; to < last; to += 4, i++) view.setInt32(to, words[i], true);
  view.setInt32(last, words[first + 1], true);
  return last + 4;
}
