import { countOf, escapeControls, formatCount, formatRate } from '@hsdk/diagnostics';
import cliTruncate from 'cli-truncate';
import { createLogUpdate } from 'log-update';
import stringWidth from 'string-width';
import { paint, type Style } from '../terminal/style.ts';
import { type Cell, layOutTable } from '../terminal/table.ts';
import { type Activity, formatPercent } from './activity.ts';
import type { Display } from './display.ts';

const { stdout, stderr } = process;
const headings = ['operator', 'state', 'runs', '    rate', 'queue', 'lost', 'progress'];
/** About what the columns other than the name and the bar take up. */
const countsWidth = 50;
const styles: Partial<Record<Activity['state'], Style>> = {
  held: 'yellow',
  paused: 'yellow',
  finished: 'dim',
  stopped: 'dim',
};

function bar(fraction: number, cells: number): string {
  return `${'█'.repeat(fraction * cells).padEnd(cells, '░')} ${formatPercent(fraction)}`.trim();
}

/** On a narrow terminal the bar goes first, and then the middle of a long name. */
function row(activity: Activity, width: number): Cell[] {
  const { path, state, activations, perSecond, queue, lost, fractionDone } = activity;
  const barCells = width < 75 ? 0 : 10;
  const nameWidth = Math.max(12, width - countsWidth - barCells);
  // Counts are read between activations, when even the busiest operator is waiting.
  const isRunning = state === 'busy' || (state === 'waiting' && perSecond > 0);
  return [
    cliTruncate(escapeControls(path), nameWidth, { position: 'middle' }),
    isRunning
      ? { text: 'running', style: 'green' }
      : { text: state, style: styles[state] ?? 'dim' },
    activations,
    formatRate(perSecond).padStart(8),
    queue ? `${formatCount(queue.queued)}/${formatCount(queue.depth)}` : '',
    lost,
    fractionDone === undefined ? '' : bar(fractionDone, barCells),
  ];
}

/** As many operators as fit, in their order. Those with trouble or an end in sight are kept first. */
function rowsThatFit(activities: readonly Activity[], room: number): Activity[] {
  const interest = ({ state, lost, fractionDone }: Activity): number =>
    Number(state === 'held') + Number(lost > 0) + 3 * Number(fractionDone !== undefined);
  const kept = new Set(activities.toSorted((a, b) => interest(b) - interest(a)).slice(0, room));
  return activities.filter((activity) => kept.has(activity));
}

/** A table that stays at the foot of the terminal, below whatever the pipeline prints. */
export class LiveTable implements Display {
  readonly intervalMs = 200;
  private readonly draw = createLogUpdate(stderr, { showCursor: true });
  private readonly restorers = [stdout, stderr].map((stream) => this.hideOnWrite(stream));
  private isDrawing = false;
  private isShown = false;
  /** A line that the pipeline has not finished would be erased with the table. */
  private isMidLine = false;
  private text = '';

  show(title: string, activities: readonly Activity[]): void {
    const shown = rowsThatFit(activities, Math.max(1, (stderr.rows || 24) - 5));
    const hidden = activities.length - shown.length;
    const width = (stderr.columns || 80) - 1;
    const rows = shown.map((activity) => row(activity, width));
    this.text = [
      `${paint(stderr, 'bold', title)}  ${paint(stderr, 'dim', 'Ctrl-C stops')}`,
      ...layOutTable(stderr, { headings, rows }, stringWidth).map((it) => cliTruncate(it, width)),
      ...(hidden > 0 ? [paint(stderr, 'dim', `and ${countOf(hidden, 'other')}`)] : []),
    ].join('\n');
    this.setShown(!this.isMidLine);
  }

  close(): void {
    this.setShown(false);
    for (const restore of this.restorers) restore();
  }

  private setShown(isShown: boolean): void {
    this.isDrawing = true;
    if (isShown) this.draw(this.text);
    else if (this.isShown) this.draw.clear();
    this.isDrawing = false;
    this.isShown = isShown;
  }

  /** Takes the table away before anything else is written to a stream. Gives the way to undo that. */
  private hideOnWrite(stream: NodeJS.WriteStream): () => void {
    const { write } = stream;
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      if (!this.isDrawing && chunk.length > 0) {
        // Once for each turn of the event loop, however much is printed in it.
        if (this.isShown) this.redrawSoon();
        this.setShown(false);
        this.isMidLine = chunk.at(-1) !== '\n' && chunk.at(-1) !== 10;
      }
      return Reflect.apply(write, stream, [chunk, ...rest]);
    };
    return () => {
      stream.write = write;
      this.text = '';
    };
  }

  private redrawSoon(): void {
    setImmediate(() => this.setShown(this.text !== '' && !this.isMidLine));
  }
}
