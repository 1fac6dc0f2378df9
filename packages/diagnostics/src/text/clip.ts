const encoder = new TextEncoder();
const mark = '…[truncated]';

/** The length of a text in UTF-8. */
export function byteLength(text: string): number {
  return encoder.encode(text).length;
}

/** Cuts a text between characters to at most `maxBytes` of UTF-8, and marks the cut. */
export function clip(text: string, maxBytes: number): string {
  if (text.length <= maxBytes && byteLength(text) <= maxBytes) return text;
  const room = new Uint8Array(maxBytes - byteLength(mark));
  return text.slice(0, encoder.encodeInto(text, room).read) + mark;
}
