import { nonFinite } from '../cells/number.ts';
import { isValue } from '../cells/value.ts';
import { COMMENT } from '../text/rows.ts';
import { MONITOR_TIME } from '../text/splitter.ts';
import { namesTime } from './header.ts';

/** In order of preference: a file with tabs or semicolons may have decimal commas too. */
const MARKS = ['\t', ';', '|', ','];
/** A file of one column has no tab to be split at. */
const NONE = '\t';
/** Enough of a line to show its delimiter. */
const MAX_LENGTH = 400;

/** The value that occurs most often. Of equally common ones the last wins, since titles come first. */
export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values.toReversed()) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** A line with no delimiter left inside its quotes. */
function simplified(line: string): string {
  return line
    .replace(MONITOR_TIME, '')
    .replace(/"([^"]*)"/g, (_, text) => (isValue(text) ? '0' : text.replace(/[\s;|,]/g, '_')))
    .slice(0, MAX_LENGTH)
    .trim();
}

/** The delimiter that splits a line into nothing but values, or else the first that parts one off. */
function delimiterOfRow(line: string): string | undefined {
  const splitsAt = (delimiter: string, into: 'every' | 'some'): boolean => {
    const cells = line.split(delimiter === ' ' ? /\s+/ : delimiter);
    const filled = cells.filter((cell) => nonFinite(cell.trim()) === undefined);
    return cells.length > 1 && filled.length > 0 && filled[into](isValue);
  };
  return (
    MARKS.find((mark) => splitsAt(mark, 'every')) ??
    (isValue(line) ? NONE : undefined) ??
    (splitsAt(' ', 'every') ? ' ' : undefined) ??
    [...MARKS, ' '].find((mark) => splitsAt(mark, 'some'))
  );
}

/** The delimiter that Excel's `sep=` line states, else the header's, else that of the last rows. */
export function findDelimiter(firstLines: readonly string[]): string {
  const stated = /^"?sep=([\t;|,])"?$/i.exec(firstLines[0] ?? '');
  if (stated !== null) return stated[1];
  const lines = firstLines.filter((line) => !COMMENT.test(line) && line.trim()).map(simplified);
  for (const [index, line] of lines.entries()) {
    if (/^[-\d]/.test(line)) break;
    const isHeaderAt = (mark: string): boolean =>
      line.includes(mark) &&
      lines[index + 1]?.includes(mark) &&
      line.split(mark).some((cell) => namesTime(cell) || /^t(?:$|_| ?[[(])/.test(cell));
    const mark = MARKS.find(isHeaderAt);
    if (mark !== undefined) return mark;
  }
  const ofRows = lines.slice(-15).flatMap((line) => delimiterOfRow(line) ?? []);
  return commonest(ofRows) ?? MARKS.find((mark) => lines.at(-1)?.includes(mark)) ?? NONE;
}
