import { inspect } from 'node:util';
import type { Reading } from '@hsdk/testing';
import type { Entry, Run } from '../model/run.ts';
import type { Case } from './cases.ts';

const SHOWN_ENTRIES = 30;

const line = (value: unknown): string =>
  inspect(value, { depth: null, compact: true, breakLength: Number.POSITIVE_INFINITY }).replaceAll(
    '[Object: null prototype] ',
    '',
  );

/** A case as a literal that `trial` takes. */
export function describeCase({ graph, ...rest }: Case): string {
  const operators = graph.map((operator, index) => {
    const fields = Object.entries(operator).map(([key, value]) => `    ${key}: ${line(value)},\n`);
    return `  { // op${index}\n${fields.join('')}  },\n`;
  });
  return `{ graph: [\n${operators.join('')}], ${line(rest).slice(2)}`;
}

function describeReading({ state, reason, samples }: Reading<number>): string {
  const picks = samples.map(({ sequence, captureTime }) => `#${sequence}@${captureTime / 1e6}`);
  return [state, ...(reason ? [reason] : []), ...picks].join(' ');
}

function describeEvent(event: Entry['event']): string {
  if ('inputs' in event) {
    return `${event.kind} for ${event.time / 1e6} [${event.inputs.map(describeReading).join(', ')}]`;
  }
  if (event.kind === 'emit') {
    return `emit on out[${event.output}] @${event.captureTime / 1e6} ${event.refusal ?? ''}`;
  }
  const { kind, ...rest } = event;
  return [
    kind,
    ...Object.entries(rest).flatMap(([key, it]) => (it === undefined ? [] : `${key}=${it}`)),
  ].join(' ');
}

/** The last events of a run up to entry `last`, with times in milliseconds, and how it ended. */
export function describeRun(run: Run, last = run.entries.length): string {
  const events = run.entries
    .slice(0, last + 1)
    .filter(({ event }) => event.kind !== 'look' && event.kind !== 'idle')
    .slice(-SHOWN_ENTRIES)
    .map(({ now, operator, event }) => {
      return `${String(now / 1e6).padStart(7)} ${run.names[operator] ?? 'run'} ${describeEvent(event)}`;
    });
  const records = run.diagnostics.map(({ token, detail }) => `${token} ${detail?.message ?? ''}`);
  return [...events, `The run's state is '${run.state}'.`, ...records].join('\n');
}
