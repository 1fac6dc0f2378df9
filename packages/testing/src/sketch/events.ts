import type { ErrorCode } from '@hsdk/diagnostics';
import type { ExecutionContext, Time } from '@hsdk/graph';
import type { Reading } from '../harness/reading.ts';

/** What an operator was given for a candidate. */
export interface Selection {
  /** The candidate's reference time. */
  readonly time: Time;
  /** What each input held. */
  readonly inputs: readonly Reading<number>[];
}

/** What a sketched operator does or sees. */
export type SketchEvent =
  | { readonly kind: 'start' | 'finish' }
  | ({ readonly kind: 'predicate'; readonly answer: boolean } & Selection)
  | ({ readonly kind: 'compute'; readonly degraded: boolean } & Selection)
  /** A callback goes on after its wait, and reads its inputs again. */
  | ({ readonly kind: 'resume' } & Selection)
  | {
      readonly kind: 'emit';
      readonly output: number;
      readonly data: number;
      readonly captureTime: Time;
      readonly refusal: ErrorCode | undefined;
    }
  /** A retained tensor is let go: the number that it carried then, and carries now. */
  | { readonly kind: 'release'; readonly was: number; readonly is: number }
  | { readonly kind: 'return'; readonly ends: 'throwing' | 'completing' | undefined };

/** Hears the events of a sketched graph as they happen. `operator` is an index in the sketch. */
export type SketchListener = (event: SketchEvent, operator: number, ctx: ExecutionContext) => void;
