import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PayloadType } from '@hsdk/graph';
import { typeOfIdentity } from '@hsdk/graph/codec';
import { publish } from '@hsdk/runtime/topics';
import { CommandError, usageError } from '../failure/command-error.ts';
import type { PubFlags } from '../flags.ts';
import { clientOptions, fromCommandLine } from './client.ts';
import { fromJson } from './json.ts';

/** Reads a value as it is typed, or throws what is wrong with it. */
export function parseValue(type: PayloadType, text: string): unknown {
  // A string needs no quotes, unless it begins with one.
  const isBare = ['string', 'text'].includes(type.kind) && !text.startsWith('"');
  const value = fromJson(type, isBare ? text : JSON.parse(text));
  if (type.accepts(value)) return value;
  throw new TypeError(type.explain(value, 'the value'));
}

function* repeated(value: unknown, count: number): Iterable<unknown> {
  for (let sent = 0; sent < count; sent++) yield value;
}

async function* linesOfInput(type: PayloadType, signal: AbortSignal): AsyncIterable<unknown> {
  let number = 0;
  for await (const line of createInterface({
    input: process.stdin,
    crlfDelay: Number.POSITIVE_INFINITY,
    signal,
  })) {
    const text = ++number === 1 ? line.replace(/^\uFEFF/, '') : line;
    if (type.kind !== 'string' && text.trim() === '') continue;
    try {
      yield parseValue(type, text);
    } catch (error) {
      throw new CommandError(`line ${number} of the input: ${(error as Error).message}`);
    }
  }
}

/** Sends one value, or each line of the input. Unless it drops, it waits until they have been taken. */
export async function pub(uri: string, text: string | undefined, flags: PubFlags): Promise<void> {
  const { rate, count = rate === undefined ? 1 : Number.POSITIVE_INFINITY } = flags;
  if (text === undefined && flags.count !== undefined)
    throw usageError('--count needs a value to repeat');
  const type = fromCommandLine(() => typeOfIdentity(flags.type));
  const given =
    text === undefined
      ? undefined
      : repeated(
          fromCommandLine(() => parseValue(type, text)),
          count,
        );
  const options = await clientOptions(uri, !flags.dropOldest);
  const { signal } = options;
  const topic = await publish(uri, type, options);
  // Subscribers that are already running need a moment to find a new producer.
  let dueMs = flags.dropOldest ? performance.now() + 200 : 0;
  try {
    for await (const value of given ?? linesOfInput(type, signal)) {
      if (dueMs > performance.now()) await sleep(dueMs - performance.now(), undefined, { signal });
      await topic.send(value);
      // It keeps its rate past a late timer, but does not make up for a wait for a subscriber.
      if (rate !== undefined)
        dueMs = (performance.now() - dueMs > 50 ? performance.now() : dueMs) + 1000 / rate;
    }
    await (flags.end ? topic.end() : topic.leave());
  } catch (error) {
    // The lines before a bad one are still delivered.
    if (error instanceof CommandError) await topic.leave().catch(() => {});
    await topic.close();
    if (!signal.aborted) throw error;
  }
}
