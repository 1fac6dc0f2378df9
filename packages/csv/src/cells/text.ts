/** Text that a spreadsheet would run, after any apostrophes of its own. */
const FORMULA = /^'*(?:\s*[-=+@＝＋－＠]|[\t\r\n])/;

/** Puts an apostrophe before text that a spreadsheet would run, or that would read back as such. */
export function guardText(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

/** Takes off what {@link guardText} put on. */
export function unguardText(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
