import { isNumber, nonFinite } from '../cells/number.ts';
import { isValue } from '../cells/value.ts';
import type { CsvFileOptions } from '../read-options.ts';
import { refusal } from '../refusal.ts';
import { COMMENT, filledWidth, MAX_ROW, type Row, type Rows } from '../text/rows.ts';
import { MONITOR_TIME, Splitter } from '../text/splitter.ts';
import { commonest, findDelimiter } from './delimiter.ts';
import { Header, namesTime } from './header.ts';

/** Where the table is in a file, as its first lines show. */
export interface Table {
  readonly source: Rows;
  readonly splitter: Splitter;
  /** The rows below the header that have been taken from the file so far. */
  readonly body: readonly Row[];
  /** Where the data begins; `Infinity` if there is none. */
  readonly firstLine: number;
  readonly header: Header;
  /** The cells of the first whole rows of data. */
  readonly sample: readonly (readonly string[])[];
  /** How many cells most rows fill, and how many they may. */
  readonly width: number;
  readonly maxCells: number;
  /** Whether LabVIEW wrote the file, with the time in seconds as its X. */
  readonly isLabView: boolean;
}

/** How many lines are looked at: so many that begin with a digit, or so many of any kind. */
const SAMPLE = { numeric: 100, any: 1000, fewest: 8 };
/** What is left of a number, or a spreadsheet's error value. */
const DAMAGED_VALUE = /^[-+]?\p{Nd}|\d{6}|^#.*[!?]$/u;
/** The name of the column of times that Arduino's monitor adds. */
export const MONITOR_HEADING = 'received';
const END_OF_SETTINGS = '***End_of_Header***';

/** Reads as far as a sample of the data, and gives the lines up to there. */
async function firstLines(rows: Rows, firstDataLine: number): Promise<string[]> {
  for (;;) {
    await rows.readMore();
    const lines = rows.text.split(/\r\n?|\n/);
    let [numeric, any] = [0, 0];
    for (const [index, line] of lines.entries()) {
      if (index + 1 < firstDataLine || COMMENT.test(line) || line.trim() === '') continue;
      if (/^\W*\d/.test(line)) numeric++;
      if (numeric > SAMPLE.numeric || ++any > SAMPLE.any) return lines.slice(0, index);
    }
    if (rows.ended) return lines;
    if (numeric > SAMPLE.fewest || rows.text.length > 4 * MAX_ROW) return lines.slice(0, -1);
  }
}

/** Whether over a quarter of a file's start is no text. The zeros that a power cut leaves do not count. */
function isBinary(text: string): boolean {
  const start = text.slice(0, 4096).replace(/(?<!\0)\0+$/, '');
  return start.split(/[^\P{Cc}\s]|\uFFFD/u).length - 1 > start.length / 4;
}

/** Errs toward data: a damaged first row must be refused, not passed over as a title. */
function looksLikeData({ cells }: Row, rows: readonly Row[]): boolean {
  const [first] = cells;
  // Columns may be named by numbers, such as wavelengths. A label that the next row shares is no heading.
  if (namesTime(first) && rows.filter((row) => row.cells[0] === first).length < 3) return false;
  const isDamaged = DAMAGED_VALUE.test(first) || (first !== '' && nonFinite(first) !== undefined);
  return isDamaged || cells.some((cell) => isValue(cell) || /\d{9}/.test(cell));
}

/** Settings such as "Rate,100" or a date may stand above the header, but what begins so is data. */
function beginsWithStamp({ cells }: Row): boolean {
  return isValue(cells[0]) && cells.some(isNumber);
}

/** The first row of data: below the last row of names that comes before a typical row. */
function firstData(rows: readonly Row[], hasStrayLines: boolean): Row | undefined {
  const likely = rows.filter((row) => looksLikeData(row, rows));
  const header = rows.slice(-2).find((row) => row.cells.some(namesTime) && !likely.includes(row));
  const hasNoRows =
    header !== undefined && !likely.some((row) => row.line > header.line || beginsWithStamp(row));
  if (hasNoRows) return undefined;
  // With no value anywhere, rows of text may follow a header.
  if (likely.length === 0)
    return rows[1]?.cells.length === rows[0]?.cells.length ? rows[1] : undefined;
  const shapeOf = ({ cells }: Row): string => `${cells.length} ${isValue(cells[0])}`;
  const endsInStamp = beginsWithStamp(likely[likely.length - 1]) && !hasStrayLines;
  const usual = endsInStamp ? undefined : commonest(likely.slice(-15).map(shapeOf));
  const isTypical = (row: Row): boolean =>
    shapeOf(row) === usual || (!hasStrayLines && beginsWithStamp(row));
  let index = rows.indexOf(likely.find(isTypical) as Row);
  while (likely.includes(rows[index - 1])) index--;
  return rows[index];
}

/** The cells of a line above the data, if it can be a header of so many columns. */
function namesIn(row: Row, width: number, bySpaces: boolean, mayBeShort: boolean): string[] {
  const { cells, comment } = row;
  if (comment !== undefined && !namesTime(cells[0]) && cells.some(isValue)) return [];
  if (bySpaces) {
    // Prose has spaces too, so only an exact fit is a header. A unit or an axis belongs to its name.
    const text = cells.join(' ');
    const names = [/\S+/g, /\S+(?: [[(][^[\]()]*[\])])?/g, /\S+(?: [xyz]\b)?(?: [[(].*?[\])])?/gi]
      .map((name) => text.match(name) ?? [])
      .find(({ length }) => length === width);
    return (cells.length === width ? cells : names) ?? [];
  }
  if (cells.length >= width) return cells;
  // A header in a comment need not use the rows' delimiter.
  const apart = cells.length === 1 && comment !== undefined ? cells[0].split(/[,;] */) : [];
  if (apart.length === width) return apart;
  // A header that is too short is kept, so that the rows are refused: they may have split at decimal commas.
  const isShortHeader = (mayBeShort && cells.length > 1) || cells.some(namesTime);
  return isShortHeader && comment === undefined && !cells.some(isValue) ? cells : [];
}

/** The last row of names, with the one above it if that is as wide. */
function headerAmong(names: readonly string[][]): string[][] {
  let last = names.findLastIndex(({ length }) => length > 0);
  if (last < 0) return [];
  // Campbell's loggers follow the names and units with a row that says how each was sampled.
  const namesTimeAt = (index: number): boolean => names[index]?.some(namesTime) ?? false;
  if (namesTimeAt(last - 2) && names[last - 1].length > 0 && ![last - 1, last].some(namesTimeAt))
    last--;
  const hasUpper = last > 0 && names[last - 1].length >= filledWidth(names[last]);
  return names.slice(hasUpper ? last - 1 : last, last + 1);
}

/** Arduino's monitor stamps lines of text too. There the stamp is replaced by its column's name. */
function withMonitorHeading(row: Row, lines: readonly string[]): Row {
  const isText =
    lines[row.line - 1].search(MONITOR_TIME) === 0 && !row.cells.slice(1).some(isValue);
  return isText ? { ...row, cells: row.cells.with(0, MONITOR_HEADING) } : row;
}

/** LabVIEW gives the units in a line of its settings, each above its column. */
function withUnits(names: readonly string[], units: readonly string[]): string[] {
  return names.map((name, i) =>
    i > 0 && units[i] && !/[\])]$/.test(name) ? `${name} (${units[i]})` : name,
  );
}

/** Finds the delimiter, the header and the data. */
export async function findTable(source: Rows, options: CsvFileOptions): Promise<Table> {
  const { path, firstDataLine, skipStrayLines = false } = options;
  const lines = await firstLines(source, firstDataLine ?? 1);
  if (options.encoding === undefined && isBinary(source.text)) {
    const message =
      'this looks binary or compressed; unpack it, or save it as CSV. If it is text, give its encoding, such as utf-8 or utf-16le, with the option encoding';
    throw refusal('CSV_FILE_UNREADABLE', path, message);
  }
  const splitter = new Splitter(options.delimiter ?? findDelimiter(lines));
  const taken = source.take(splitter);
  const all = taken
    .filter(({ line }) => line <= lines.length)
    .filter(({ cells, line }) => cells.some(Boolean) && !(line === 1 && /^sep=/i.test(cells[0])))
    .map((row) => withMonitorHeading(row, lines));
  if (all.length === 0 && source.ended) {
    throw refusal('CSV_FILE_EMPTY', path, 'the file is empty');
  }
  const tooWide = all.find(({ cells }) => cells.length > 65_536);
  if (tooWide)
    throw refusal('CSV_ROW_MALFORMED', `${path}:${tooWide.line}`, 'the row has over 65536 cells');
  // LabVIEW writes the settings of the file, then those of the channels, then the header.
  const settingsEnd = all.filter(({ cells }) => cells[0] === END_OF_SETTINGS).slice(0, 2);
  const rows = all.filter(({ line }) => line > (settingsEnd.at(-1)?.line ?? 0));
  const plain = rows.filter(({ comment }) => comment === undefined);
  const firstLine = firstDataLine ?? firstData(plain, skipStrayLines)?.line ?? Infinity;
  const below = plain.filter(({ line }) => line >= firstLine);
  if (below.length === 0 && !source.ended) {
    const message = `no row of data is among the first ${lines.length} lines; say where they begin with the option firstDataLine`;
    throw refusal('CSV_ROW_MALFORMED', `${path}:1`, message);
  }
  const whole = below.filter((row) => (row.isEnded || row === below[0]) && row.cells.some(isValue));
  const width = commonest(whole.map(({ cells }) => filledWidth(cells))) ?? 0;
  const above = rows.filter(({ line }) => line < firstLine);
  const last = above.findLast(({ comment }) => comment === undefined);
  const names = above.map((row) =>
    namesIn(row, width, splitter.delimiter === ' ', row === last && !skipStrayLines),
  );
  const headerRows = headerAmong(names);
  // A board that resets when its port is opened prints its header below some old rows.
  const late = below.find(({ cells }) => cells.length === width && !cells.some(isValue));
  if (headerRows.length === 0 && late !== undefined && width > 2) headerRows.push(late.cells);
  const units = all.find(({ cells }) => cells[0] === 'Y_Unit_Label')?.cells;
  const header = new Header(
    units ? headerRows.map((names) => withUnits(names, units)) : headerRows,
  );
  const usual = whole.filter(({ cells }) => filledWidth(cells) === width);
  const sample = (usual.length > 0 ? usual : below).map(({ cells }) => cells);
  const maxCells = header.headings.length || sample[0]?.length;
  const body = taken.filter(({ line }) => line >= (firstDataLine ?? (last?.line ?? 0) + 1));
  const isLabView = all.some(({ cells }) => cells[0] === 'X_Dimension' && cells[1] === 'Time');
  return { source, splitter, body, firstLine, header, sample, width, maxCells, isLabView };
}
