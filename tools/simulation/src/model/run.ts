import type { Diagnostic, ErrorCode } from '@hsdk/diagnostics';
import type { RunSession, RunStats } from '@hsdk/runtime';
import type { SketchEvent } from '@hsdk/testing';

/** Nanoseconds in a millisecond. Sketches are in milliseconds, and runs in nanoseconds. */
export const MS = 1e6;

/** One thing that happened. */
export interface Entry {
  readonly event:
    | SketchEvent
    /** The counts are read; or every thread is asleep. */
    | { readonly kind: 'look' | 'idle' }
    | { readonly kind: 'stop'; readonly drain: boolean }
    /** `session.restart()` is called for an operator, and has answered. */
    | { readonly kind: 'restart'; readonly target: number }
    | { readonly kind: 'restarted'; readonly target: number; readonly refusal?: ErrorCode };
  /** Its index in the sketch; -1 for what came from outside. */
  readonly operator: number;
  readonly now: number;
  /** The run's counts, if the runtime may have done something since the entry before. */
  readonly stats: RunStats | undefined;
}

/** The depth that the plan gave an input. */
export function depthOf({ inputs }: Run, path: string): number {
  return inputs.find((input) => input.path === path)?.depth as number;
}

/** All that can be seen of one run from outside the runtime. */
export interface Run {
  readonly names: readonly string[];
  /** By id, with the depths that the plan gave them. */
  readonly inputs: readonly { readonly path: string; readonly depth: number }[];
  /** The most by which a thread's last reading of a moving clock can have been behind. */
  readonly staleness: number;
  readonly entries: readonly Entry[];
  /** `'running'` if it hung. */
  readonly state: RunSession['state'];
  readonly endedAt: number;
  readonly stats: RunStats;
  readonly diagnostics: readonly Diagnostic[];
}
