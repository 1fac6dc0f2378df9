import { type Diagnostic, formatDiagnostics, RuntimeError } from '@hsdk/diagnostics';
import type { ExecutionContext, Outcome, PayloadType, Received, Sample } from '@hsdk/graph';
import { checkArgument } from '../arguments.ts';
import type { SinkClass } from '../shapes.ts';
import type { Channel } from './channel.ts';
import { MeetingPoint } from './meeting-point.ts';
import { CallerSink } from './ports.ts';

/** What a loop needs of the session that `runAsync` gives. */
export interface ReadableSession {
  readonly state: string;
  wait(): Promise<unknown>;
  requestStop(): unknown;
  diagnostics(): readonly Diagnostic[];
}

/** What {@link toAsyncIterable} makes: a class for `graph.op`, and the means to read its runs. */
export interface IterableSinkClass<P extends PayloadType> extends SinkClass<P> {
  /** The values of a run. The loop ends with the run and rejects if it failed; leaving stops it. */
  values(session: ReadableSession): AsyncGenerator<Received<P>, void>;
  /** Like `values`, with each value's capture time and sequence. */
  samples(session: ReadableSession): AsyncGenerator<Sample<Received<P>>, void>;
}

/**
 * A sink that is read with `for await (const value of Sink.values(runAsync(plan)))`. A slow loop
 * holds the run back. Tensors are cloned.
 */
export function toAsyncIterable<P extends PayloadType>(type: P): IterableSinkClass<P> {
  type Kept = Sample<Received<P>>;
  const point = new MeetingPoint<Kept>();

  return class ToAsyncIterable extends CallerSink<P> {
    private channel!: Channel<Kept>;

    constructor() {
      super(type);
    }

    static values(session: ReadableSession): AsyncGenerator<Received<P>, void> {
      return read(point, session, ({ data }) => data);
    }

    static samples(session: ReadableSession): AsyncGenerator<Kept, void> {
      return read(point, session, (sample) => sample);
    }

    override start(ctx: ExecutionContext): void {
      this.channel = point.join('run');
      ctx.signal.addEventListener('abort', () => point.leave(this.channel), { once: true });
    }

    compute(): Outcome {
      return this.channel.put(this.keepSample());
    }

    override stop(): void {
      point.leave(this.channel);
    }
  };
}

async function* read<T, V>(
  point: MeetingPoint<T>,
  session: ReadableSession,
  pick: (item: T) => V,
): AsyncGenerator<V, void> {
  const valid = typeof session?.wait === 'function';
  checkArgument(valid, 'the run to read', 'the session that runAsync() gives', session);
  // A run that has ended must not be paired with the next one.
  if (session.state !== 'running') return checkOutcome(session);
  const channel = point.join('loop');
  // A run that fails as it starts may never reach the sink.
  const ended = session.wait().finally(() => point.leave(channel));
  try {
    for (let items = await channel.take(); items.length > 0; items = await channel.take()) {
      for (const item of items) yield pick(item);
    }
    await ended;
  } finally {
    if (session.state === 'running') session.requestStop();
    await ended;
    checkOutcome(session);
  }
}

function checkOutcome(session: ReadableSession): void {
  if (session.state !== 'failed') return;
  const records = session.diagnostics();
  throw new RuntimeError('Failure', `the run failed\n${formatDiagnostics(records)}`, {
    cause: records,
  });
}
