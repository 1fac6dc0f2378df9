import type { Inbox } from '../ports/inbox.ts';
import type { Input } from '../ports/input.ts';
import type { ClockKey } from '../time/clocks.ts';
import type { Duration, Rate, Time } from '../time/units.ts';

/** Options of {@link onClock}: a `period` or a `rate`. */
export type ClockTriggerOptions = (
  | { readonly period: Duration; readonly rate?: never }
  | { readonly rate: Rate; readonly period?: never }
) & {
  /** The time of the first tick; the start of the run unless given. */
  readonly startAt?: Time;
  /** The clock that ticks, which becomes the operator's; the graph's default unless given. */
  readonly clock?: ClockKey;
};

/** Options of {@link onWindow}. */
export interface WindowTriggerOptions {
  /** The input whose samples make the operator run. */
  readonly anchor: Input;
  /** How long after its arrival an anchor waits for the side inputs. */
  readonly maxWait: Duration;
}

/** Options of {@link onAligned}. */
export interface AlignedTriggerOptions {
  /** The inputs to join. Each activation gets one sample from each. */
  readonly ports: readonly Input[];
  /** The most that the members' capture times may span. */
  readonly window: Duration;
}

/** Options of {@link onPredicate}. */
export interface PredicateTriggerOptions {
  /** When to call `when`: for each sample of an input, or on each tick. */
  readonly evaluateOn: EachTrigger | ClockTrigger;
  /** Reads the selected inputs and decides. It must not emit. */
  readonly when: () => boolean;
  /** Run when it has turned true (`'risingEdge'`, the default), or whenever it is true. */
  readonly firing?: 'risingEdge' | 'everyTrue';
}

/** What {@link onEach} gives. */
export type EachTrigger = {
  /** Tells it from other triggers. */
  readonly kind: 'onEach';
  /** The input whose samples make the operator run. */
  readonly port: Input;
};

/** What {@link onClock} gives. */
export type ClockTrigger = {
  /** Tells it from other triggers. */
  readonly kind: 'onClock';
} & ClockTriggerOptions;

/** When an operator runs. */
export type Trigger =
  | EachTrigger
  | ClockTrigger
  | { readonly kind: 'onAnyInput' }
  | { readonly kind: 'onTimer' }
  | { readonly kind: 'onReady' }
  | { readonly kind: 'onNotified'; readonly inbox: Inbox }
  | ({ readonly kind: 'onWindow' } & WindowTriggerOptions)
  | ({ readonly kind: 'onAligned' } & AlignedTriggerOptions)
  | ({ readonly kind: 'onPredicate' } & PredicateTriggerOptions);

/** Runs once per sample on any input, in order of arrival. */
export function onAnyInput(): Trigger {
  return { kind: 'onAnyInput' };
}

/** Runs once for each sample on `port`, without waiting for the other inputs. */
export function onEach(port: Input): EachTrigger {
  return { kind: 'onEach', port };
}

/**
 * Runs once for each sample on `anchor`, after waiting for the other inputs to catch up with its
 * capture time. It waits for `maxWait` at most.
 */
export function onWindow(options: WindowTriggerOptions): Trigger {
  return { ...options, kind: 'onWindow' };
}

/** Runs when every one of `ports` has a sample, and those were captured within `window`. */
export function onAligned(options: AlignedTriggerOptions): Trigger {
  return { ...options, kind: 'onAligned' };
}

/**
 * Runs periodically, without drift. If the operator is busy for several ticks, only the newest of
 * them runs.
 */
export function onClock(options: ClockTriggerOptions): ClockTrigger {
  return { ...options, kind: 'onClock' };
}

/**
 * Calls `when` for each sample or tick of `evaluateOn`, and runs if it has turned true. With
 * `firing: 'everyTrue'`, it runs whenever `when` is true.
 */
export function onPredicate(options: PredicateTriggerOptions): Trigger {
  return { ...options, kind: 'onPredicate' };
}

/**
 * Runs once for each call of `ctx.wakeAt` or `ctx.wakeAfter`. When no such call is outstanding, the
 * operator finishes.
 */
export function onTimer(): Trigger {
  return { kind: 'onTimer' };
}

/** Runs once per value pushed into `inbox`. */
export function onNotified(inbox: Inbox): Trigger {
  return { kind: 'onNotified', inbox };
}

/** Runs whenever the outputs have room. */
export function onReady(): Trigger {
  return { kind: 'onReady' };
}
