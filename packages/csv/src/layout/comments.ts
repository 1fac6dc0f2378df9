import { isValue } from '../cells/value.ts';
import { refusal } from '../refusal.ts';
import { filledWidth, type Row } from '../text/splitter.ts';
import { tokens } from '../tokens.ts';

/**
 * Refuses a comment that may be data. Where rows begin with a name, one such as `#12` cannot be told
 * from a row that was commented out. `namedWidth` is how many cells such rows fill.
 */
export function checkComment(row: Row, namedWidth: number | undefined, path: string): void {
  const { mayBeName, cells, line } = row;
  if (!mayBeName || filledWidth(cells) !== namedWidth || !cells.slice(1).some(isValue)) return;
  const message =
    'the row may be data or a comment; put its first cell in quotes, or a blank after the #';
  throw refusal(tokens.CSV_FORMAT_AMBIGUOUS, `${path}:${line}`, message);
}
