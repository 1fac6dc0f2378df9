import { isDate } from '../cells/date.ts';
import { isNumber, nonFinite } from '../cells/number.ts';
import { isValue } from '../cells/value.ts';
import type { CsvFileOptions } from '../read-options.ts';
import { refusal } from '../refusal.ts';
import type { Lines } from '../text/lines.ts';
import { filledWidth, type Row, Splitter } from '../text/splitter.ts';
import { tokens } from '../tokens.ts';
import { checkComment } from './comments.ts';

/** What the first rows of a file show. */
export interface Survey {
  readonly splitter: Splitter;
  /** The title, comments and header. */
  readonly above: readonly Row[];
  /** The first rows of data. */
  readonly data: readonly Row[];
  /** How many cells most rows of data fill. */
  readonly width: number;
  /** The same, unless they begin with a number or a date. */
  readonly namedWidth: number | undefined;
}

const SURVEYED_ROWS = 200;
/** Long rows show as much in fewer. */
const SURVEYED_BYTES = 2 ** 16;
const FEWEST_ROWS = 8;
/** Four times what a spreadsheet holds. */
const MAX_COLUMNS = 65_536;

// In order of preference: a file with semicolons or tabs may have decimal commas too.
const DELIMITERS = ['\t', ';', '|', ',', ' '];

/** What is left of a number, or a spreadsheet's error value. */
const DAMAGED_VALUE = /^[-+]?\p{Nd}|\d{6}|^#.*[!?]$/u;

const TIME_HEADING = /^(?:date)?time(?:stamp)?(?:_[a-z]+| ?[[(]\D*[\])])?$/i;

/** Errs toward data: a damaged first row must be refused, not passed over as a title. */
function looksLikeData({ cells, isComment }: Row, rows: readonly Row[]): boolean {
  const [first] = cells;
  if (isComment) return false;
  // Columns may be named by numbers, such as wavelengths. A label that other rows share is no heading.
  if (TIME_HEADING.test(first) && rows.filter((it) => it.cells[0] === first).length === 1)
    return false;
  const isDamaged = DAMAGED_VALUE.test(first) || (first !== '' && nonFinite(first) !== undefined);
  return isDamaged || cells.some((cell) => isValue(cell) || /\d{9}/.test(cell));
}

function peek(lines: Lines, splitter: Splitter, fromLine: number): Row[] {
  const { cursor, line } = lines;
  const rows: Row[] = [];
  let bytes = 0;
  for (let counted = 0; counted < (bytes < SURVEYED_BYTES ? SURVEYED_ROWS : FEWEST_ROWS); ) {
    const row = splitter.take();
    if (row === undefined) break;
    if (row.cells.length === 0) continue;
    rows.push(row);
    if (row.isComment || row.line < fromLine) continue;
    counted++;
    bytes += lines.cursor - row.offset;
  }
  Object.assign(lines, { cursor, line });
  return rows;
}

/** How well a delimiter splits rows into values. Text has spaces too, so they need more proof. */
function fitness(delimiter: string, rows: readonly Row[]): number {
  let score = 0;
  for (const { cells, isComment, hasStrayQuote } of rows) {
    if (isComment || hasStrayQuote || cells.length < 2) continue;
    if (!cells.some(isValue)) score += delimiter === ' ' ? 0 : 0.75;
    else if (cells.filter(Boolean).every(isValue)) score += 1.5;
    else score += delimiter === ' ' ? 0.5 : 1;
  }
  return score;
}

function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  // Of equally common ones the last wins, since titles come first.
  for (const value of values.toReversed()) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** The index of the first row of data: below the last row of names that precedes a typical row. */
function dataStart(rows: readonly Row[]): number {
  const shapeOf = ({ cells }: Row): string => `${cells.length} ${isValue(cells[0])}`;
  const candidates = rows.filter((row) => looksLikeData(row, rows));
  const mayBeData = (row: Row): boolean => candidates.includes(row);
  if (candidates.length === 0) {
    // Nothing but a header, or else rows whose stamps will be refused.
    const names = rows.filter((row) => !row.isComment);
    return names.length > 4 ? rows.indexOf(names[1]) : rows.length;
  }
  const usual = commonest(candidates.map(shapeOf));
  // Details such as "Rate,100" or a date may stand above the header, but what begins with a stamp is data.
  const isStamped = ({ cells: [first, ...rest] }: Row): boolean =>
    isNumber(first) || (isDate(first) && rest.some(isNumber));
  const sure = rows.findIndex(
    (row) => mayBeData(row) && (shapeOf(row) === usual || isStamped(row)),
  );
  const header = rows.findLastIndex((row, i) => i < sure && !row.isComment && !mayBeData(row));
  return rows.findIndex((row, i) => i > header && mayBeData(row));
}

/** The first rows, as the delimiter that fits them best splits them. */
function splitBest(
  lines: Lines,
  { delimiter, firstDataLine = 1 }: CsvFileOptions,
): { splitter: Splitter; rows: Row[] } {
  const splitAt = (candidate: string): { splitter: Splitter; rows: Row[] } => {
    const splitter = new Splitter(lines, candidate);
    return { splitter, rows: peek(lines, splitter, firstDataLine) };
  };
  if (delimiter !== undefined) return splitAt(delimiter);
  const window = lines.bytes.subarray(0, lines.limit);
  const occurs = (it: string): boolean =>
    window.includes(it.charCodeAt(0)) || (it === ' ' && occurs('\t'));
  let best: ReturnType<typeof splitAt> | undefined;
  let bestScore = 0;
  for (const candidate of DELIMITERS.filter(occurs)) {
    const split = splitAt(candidate);
    const score = fitness(candidate, split.rows);
    if (score > bestScore) [best, bestScore] = [split, score];
  }
  return best ?? splitAt(DELIMITERS[0]);
}

/** Finds the delimiter and where the data begins, and leaves the cursor there. */
export function survey(lines: Lines, options: CsvFileOptions): Survey {
  const { firstDataLine } = options;
  const { splitter, rows } = splitBest(lines, options);
  if (rows.length === 0 && lines.ended) {
    throw refusal(tokens.CSV_FILE_EMPTY, lines.path, 'the file is empty');
  }
  const start =
    firstDataLine === undefined
      ? dataStart(rows)
      : rows.filter((row) => row.line < firstDataLine).length;
  const data = rows.slice(start).filter((row) => !row.isComment);
  if (data.length === 0 && !lines.ended) {
    const message = 'no row of data ends within the first 1 MiB';
    throw refusal(tokens.CSV_ROW_MALFORMED, `${lines.path}:1`, message);
  }
  lines.cursor = data[0]?.offset ?? lines.limit;
  lines.line = data[0]?.line ?? lines.line;
  const tooWide = rows.find(({ cells }) => cells.length > MAX_COLUMNS);
  if (tooWide !== undefined) {
    const message = `the row has over ${MAX_COLUMNS} cells`;
    throw refusal(tokens.CSV_ROW_MALFORMED, `${lines.path}:${tooWide.line}`, message);
  }
  const width = commonest(data.map((row) => filledWidth(row.cells))) ?? 0;
  const above = rows.slice(0, start);
  const header = above.findLastIndex((row) => !row.isComment);
  const isNamed = !data.some(({ cells }) => isValue(cells[0]));
  const namedWidth = isNamed ? width || filledWidth(above[header]?.cells ?? []) : undefined;
  for (const row of rows.slice(firstDataLine === undefined ? header + 1 : start)) {
    checkComment(row, namedWidth, lines.path);
  }
  return { splitter, above, data, width, namedWidth };
}
