import { type Result, throwIfFailure } from '@hsdk/diagnostics';
import {
  Contract,
  type ExecutionContext,
  Operator,
  type Outcome,
  Output,
  onReady,
  onTimer,
  type PayloadType,
  type Rate,
  type Received,
  type Time,
} from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { check, periodOf } from '../arguments.ts';
import type { Source } from '../operator-types.ts';
import { type CaptureTimeOf, toTime } from './capture-time.ts';
import { isSequence, openCursor, type Sequence } from './cursor.ts';
import { Puller } from './puller.ts';

/** Makes a fresh sequence for each run. `signal` aborts when that run stops. */
export type OpenSequence<T> = (signal: AbortSignal) => Sequence<T> | PromiseLike<Sequence<T>>;

/** Options of {@link fromIterable}. */
export interface IterableOptions<T> {
  /** Takes each capture time from the data. */
  readonly captureTime?: CaptureTimeOf<T>;
  /** How often values come. Without `captureTime`, they are stamped at this rate. */
  readonly rate?: Rate;
  /** Whether a stamped value waits until the clock reaches its time; true unless given. */
  readonly pace?: boolean;
}

/**
 * A source of the values of an iterable, an async iterable, or a Node or web stream. It reads only
 * as fast as its receivers take, and closes the iterator or stream however the run ends. A plan that
 * runs more than once needs an array or the like, or a function that opens the sequence.
 */
export function fromIterable<P extends PayloadType, T extends Received<P> = Received<P>>(
  type: P,
  values: Sequence<T> | OpenSequence<T>,
  options: IterableOptions<NoInfer<T>> = {},
): new () => Source<P> {
  checkOptions('fromIterable', options, ['captureTime', 'rate', 'pace']);
  const { captureTime, rate, pace = true } = options;
  if (typeof values !== 'function') checkSequence("fromIterable's values", values);
  if (captureTime !== undefined) check.function("fromIterable's captureTime", captureTime);
  const period = rate === undefined ? 0 : periodOf("fromIterable's rate", rate);
  const stamped = captureTime !== undefined || rate !== undefined;
  const paced = stamped && pace;

  return class FromIterable extends Operator {
    readonly out = new Output(type, { rate });
    private puller!: Puller<T>;
    private index = 0;
    private length = Number.NaN;
    private startTime = 0;
    /** When paced, the value that the next wake is for. */
    private held: IteratorYieldResult<T> | undefined = undefined;

    override contract(): Contract {
      return new Contract().trigger(paced ? onTimer() : onReady());
    }

    override async start(ctx: ExecutionContext): Promise<void> {
      const sequence =
        typeof values === 'function' ? throwIfFailure(await values(ctx.signal)) : values;
      checkSequence("what fromIterable's function returns", sequence);
      this.puller = new Puller(openCursor(sequence), ctx.signal, (step, waited) =>
        this.take(step, waited, ctx),
      );
      // A restart begins the sequence again.
      this.index = 0;
      this.length = Array.isArray(sequence) ? sequence.length : Number.NaN;
      this.held = undefined;
      // The first pull is left to compute(): a quiet stream must not hold up the others' start.
      if (paced) ctx.wakeAt(ctx.clock.now());
    }

    compute(): Outcome {
      if (this.held !== undefined) this.out.emit(this.held.value).unwrap();
      return this.puller.pull();
    }

    override fractionDone(): number {
      return this.index / this.length;
    }

    override stop(): Promise<void> {
      return this.puller.close();
    }

    private take(step: IteratorResult<T>, waited: boolean, ctx: ExecutionContext): Result | void {
      if (step.done) return ctx.complete();
      const index = this.index++;
      // After a wait, the activation's own time is when that began, and not when the value came.
      if (!stamped) return this.out.emit(step.value, waited ? ctx.clock.now() : undefined);
      const time = this.stampOf(step.value, index, ctx);
      if (!paced) return this.out.emit(step.value, time);
      this.held = step;
      ctx.wakeAt(time);
    }

    private stampOf(value: T, index: number, ctx: ExecutionContext): Time {
      if (captureTime !== undefined) return toTime(captureTime(value, index), index, ctx.clock);
      if (index === 0) this.startTime = ctx.clock.now();
      return this.startTime + Math.round(index * period);
    }
  };
}

function checkSequence(what: string, value: unknown): void {
  check.that(isSequence(value), what, value, 'an iterable, an async iterable or a stream');
}
