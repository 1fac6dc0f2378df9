import { RuntimeError, throwIfFailure } from '@hsdk/diagnostics';
import {
  Contract,
  type ExecutionContext,
  Inbox,
  Operator,
  type Outcome,
  Output,
  onNotified,
  type PayloadType,
  type Rate,
  type Received,
} from '@hsdk/graph';
import { checkOptions } from '@hsdk/graph/add-on';
import { check } from '../arguments.ts';
import type { Source } from '../operator-types.ts';
import { tokens } from '../tokens.ts';
import { type CaptureTimeOf, toTime } from './capture-time.ts';
import { type Emitter, isEmitter, listen } from './listen.ts';
import { snapshotOf } from './snapshot.ts';

/** Options of {@link fromEmitter}. */
export interface EmitterOptions<T> {
  /** How many events may wait for the pipeline; 1024 unless given. */
  readonly capacity?: number;
  /** When one more comes: `'fail'` the run (the default), or lose the oldest or the newest. */
  readonly onFull?: 'fail' | 'dropOldest' | 'dropNewest';
  /** Makes the value from the listener's arguments; the first argument unless given. */
  readonly select?: (...args: never[]) => T;
  /** Takes each capture time from the data; the time of the event unless given. */
  readonly captureTime?: CaptureTimeOf<T>;
  /** How often events come, from which the compiler sizes the queues downstream. */
  readonly rate?: Rate;
  /** The events that end the stream; `'end'` and `'close'` unless given. */
  readonly endOn?: readonly string[];
  /** The events that fail the run; `'error'` unless given. */
  readonly failOn?: readonly string[];
}

const optionNames = [
  'capacity',
  'onFull',
  'select',
  'captureTime',
  'rate',
  'endOn',
  'failOn',
] as const;
const policies = ['fail', 'dropOldest', 'dropNewest'];

/**
 * A source of one event of an `EventEmitter` or `EventTarget`. It listens from the start of the run
 * to its end. An emitter cannot be slowed, so events wait in a bounded inbox.
 */
export function fromEmitter<P extends PayloadType>(
  type: P,
  emitter: Emitter,
  event: string,
  options: EmitterOptions<Received<P>> = {},
): new () => Source<P> {
  checkOptions('fromEmitter', options, optionNames);
  const { capacity = 1024, onFull = 'fail', select, captureTime, rate } = options;
  const { endOn = ['end', 'close'], failOn = ['error'] } = options;
  check.that(
    isEmitter(emitter),
    "fromEmitter's emitter",
    emitter,
    'an EventEmitter or EventTarget',
  );
  check.that(typeof event === 'string', "fromEmitter's event", event, 'a name');
  check.that(
    policies.includes(onFull),
    "fromEmitter's onFull",
    onFull,
    `one of ${policies.join(', ')}`,
  );
  if (select !== undefined) check.function("fromEmitter's select", select);
  if (captureTime !== undefined) check.function("fromEmitter's captureTime", captureTime);
  for (const [option, names] of Object.entries({ endOn, failOn })) {
    check.that(Array.isArray(names), `fromEmitter's ${option}`, names, 'an array of names');
  }

  return class FromEmitter extends Operator {
    readonly out = new Output(type, { rate });
    readonly events = new Inbox<unknown>({
      capacity,
      onFull: onFull === 'dropOldest' ? onFull : 'refuse',
    });
    private readonly snapshot = snapshotOf(type);
    private removers: (() => void)[] | undefined = undefined;
    private index = 0;

    override contract(): Contract {
      return new Contract().trigger(onNotified(this.events));
    }

    override start(ctx: ExecutionContext): void {
      const others = (names: readonly string[]): string[] => names.filter((it) => it !== event);
      this.removers = [
        ...others(endOn).map((name) => listen(emitter, name, () => this.events.close())),
        ...others(failOn).map((name) => listen(emitter, name, (error) => this.events.fail(error))),
        listen(emitter, event, (...args) => this.onEvent(args as never[], ctx)),
      ];
    }

    compute(): Outcome {
      return this.out.emit(this.events.receiveData().unwrap());
    }

    override stop(): void {
      for (const remove of this.removers ?? []) remove();
    }

    /** Never throws: that would land in the emitter's code, and the run would not hear of it. */
    private onEvent(args: never[], ctx: ExecutionContext): void {
      try {
        const index = this.index++;
        const value = select ? throwIfFailure(select(...args)) : args[0];
        const time = captureTime && toTime(captureTime(value, index), index, ctx.clock);
        const pushed = this.events.push(this.snapshot(value), time);
        if (pushed.ok || pushed.error.code !== 'Backpressured' || onFull !== 'fail') return;
        throw overflow(event, capacity);
      } catch (error) {
        this.events.fail(error);
      }
    }
  };
}

function overflow(event: string, capacity: number): RuntimeError {
  return new RuntimeError(
    'Backpressured',
    `over ${capacity} '${event}' events were waiting; raise capacity, or choose what to lose ` +
      "with onFull: 'dropOldest' or 'dropNewest'",
    { token: tokens.RUNTIME_EMITTER_OVERFLOW },
  );
}
