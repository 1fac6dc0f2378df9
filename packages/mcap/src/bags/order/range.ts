import type { Duration } from '@hsdk/graph';
import { tokens } from '../../tokens.ts';
import { refusal } from '../faults.ts';
import type { BagStore } from '../storage/contents.ts';
import { extentOf } from '../storage/log-clock.ts';

/** A part of a bag. Each end is a duration from its first message, or a log time in nanoseconds. */
export interface BagRange {
  /** Where the part begins; with the bag, unless given. */
  readonly start?: Duration | bigint;
  /** Where it ends. A message that is logged exactly then is left out. */
  readonly end?: Duration | bigint;
}

/** Corrected log times from `startNs` up to, but without, `endNs`. */
export interface Window {
  readonly startNs: bigint;
  readonly endNs: bigint;
}

export const WHOLE: Window = { startNs: 0n, endNs: 2n ** 64n };

/** The earliest and the latest corrected log time of a bag. */
export function extentOfBag({ spans, clock }: BagStore): Window {
  return extentOf(spans.map((span) => clock.extentOf(span)));
}

/** Checks a user's range, and places it in a bag. */
export function windowOf(store: BagStore, { start, end }: BagRange): Window {
  if (start === undefined && end === undefined) return WHOLE;
  function place(name: string, value: unknown): bigint | undefined {
    if (value === undefined) return undefined;
    if (value === Number.POSITIVE_INFINITY) return WHOLE.endNs;
    if (typeof value === 'bigint' && value >= 0n) return store.clock.correct(value);
    if (typeof value === 'number' && value >= 0)
      return extentOfBag(store).startNs + BigInt(Math.round(value));
    const message = `${name} is ${String(value)}; give a duration from the bag's start, such as seconds(30), or a log time as a bigint`;
    throw refusal(tokens.BAG_OPTION_INVALID, message);
  }
  const startNs = place('start', start) ?? WHOLE.startNs;
  const endNs = place('end', end) ?? WHOLE.endNs;
  if (start === undefined || end === undefined || startNs <= endNs) return { startNs, endNs };
  throw refusal(
    tokens.BAG_OPTION_INVALID,
    "the end is before the start; both count from the bag's start",
  );
}
