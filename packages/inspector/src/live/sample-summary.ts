import { inspect, types } from 'node:util';
import type { Withheld } from '@hsdk/compile';
import { hideUrls } from '@hsdk/diagnostics';
import { isTensor, type TensorView } from '@hsdk/tensor';
import type { SampleSummary } from './protocol.ts';
import { thumbnailOf } from './thumbnail.ts';

type Contents = Omit<SampleSummary, 'captureTime' | 'sequence'>;

const MAX_NUMBERS = 12;
const MAX_DEPTH = 4;
const MAX_TEXT = 1000;

/** Any value as short text. None of its own code is run. */
function textOf(value: unknown): string {
  if (typeof value === 'number') return String(value);
  const bounds = { depth: 2, maxArrayLength: MAX_NUMBERS, maxStringLength: 300, breakLength: 56 };
  const text = hideUrls(inspect(value, { ...bounds, customInspect: false, showProxy: true }));
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text;
}

/** Adds the numbers in a value to `found`. It reads no getter and no proxy, which could have effects. */
function collect(value: unknown, place: string, depth: number, found: [string, number][]): void {
  if (found.length === MAX_NUMBERS) return;
  if (typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean') {
    found.push([place.slice(0, 60) || 'value', Number(value)]);
  }
  if (typeof value !== 'object' || value === null || depth === MAX_DEPTH) return;
  if (types.isProxy(value)) return;
  const isList = Array.isArray(value) || types.isTypedArray(value);
  const keys = isList
    ? Array(Math.min(value.length, MAX_NUMBERS)).keys()
    : Object.keys(value).slice(0, 64);
  for (const key of keys) {
    const inner = isList ? `${place}[${key}]` : `${place}${place && '.'}${key}`;
    collect(Object.getOwnPropertyDescriptor(value, key)?.value, inner, depth + 1, found);
  }
}

function numbersIn(value: unknown): SampleSummary['numbers'] {
  const found: [string, number][] = [];
  collect(value, '', 0, found);
  return found;
}

function summarizeTensor(tensor: TensorView): Contents {
  const text = `${tensor.dtype} [${tensor.shape.join(' × ')}]`;
  if (tensor.memory !== 'host') return { numbers: [], text: `${text}, in ${tensor.memory} memory` };
  const image = thumbnailOf(tensor);
  return { numbers: image ? [] : numbersIn(tensor.data), text, image };
}

/** A bounded copy of what the page shows of a value. */
export function summarizeValue(value: unknown, withheld: Withheld | undefined): Contents {
  if (withheld === 'all') return { numbers: [] };
  try {
    if (isTensor(value)) return summarizeTensor(value);
    return { numbers: numbersIn(value), text: withheld ? undefined : textOf(value) };
  } catch {
    // A `t.local` may hold anything, such as a released tensor, and looking must not fail the run.
    return { numbers: [], text: '(it cannot be read)' };
  }
}
