import { printable } from './outline.ts';

/** The sizes that the layout and the SVG agree on, in pixels. */
export const metrics = { titleSize: 13, smallSize: 11, header: 44, portRow: 18, padding: 12 };

const maxCharacters = 40;

/** A name as it is drawn: printable, and cut in the middle if it would stretch its box. */
export function shown(text: string): string {
  const characters = [...printable(text)];
  const excess = characters.length - maxCharacters;
  // Long names tend to differ at their ends.
  if (excess > 0) characters.splice(maxCharacters / 2 - 1, excess + 1, '…');
  return characters.join('');
}

/** The width of a name in a monospaced font, where East Asian signs and emoji take two cells. */
export function widthOf(text: string, fontSize: number): number {
  return shown(text).replace(/[\u2e80-\u{10ffff}]/gu, '__').length * fontSize * 0.61;
}
