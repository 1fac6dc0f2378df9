import { type Diagnostic, formatDiagnostics, RuntimeError } from '@hsdk/diagnostics';
import {
  type ExecutionContext,
  isTensorType,
  type Outcome,
  type PayloadType,
  type Received,
  type Sample,
} from '@hsdk/graph';
import { isExactReplay } from '@hsdk/graph/add-on';
import { check } from '../arguments.ts';
import type { SinkClass } from '../operator-types.ts';
import { CallerSink } from './caller-sink.ts';
import type { Channel } from './channel.ts';
import { Rendezvous } from './rendezvous.ts';
import { Unbatched } from './unbatched.ts';

/** What a loop needs of the session that `runAsync` gives. */
export interface ReadableSession {
  /** `'running'`, or how the run ended. */
  readonly state: string;
  /** Resolves when the run has ended. */
  wait(): Promise<unknown>;
  /** Ends the run. */
  requestStop(): unknown;
  /** The run's errors and warnings so far. */
  diagnostics(): readonly Diagnostic[];
}

/** What {@link toAsyncIterable} makes: a class for `graph.op`, and the means to read its runs. */
export interface IterableSinkClass<P extends PayloadType> extends SinkClass<P> {
  /** The values of a run. The loop ends with the run and rejects if it failed; leaving stops it. */
  values(session: ReadableSession): AsyncIterableIterator<Received<P>>;
  /** Like `values`, with each value's capture time and sequence. */
  samples(session: ReadableSession): AsyncIterableIterator<Sample<Received<P>>>;
}

/**
 * A sink that is read with `for await (const value of Sink.values(runAsync(plan)))`. A slow loop
 * holds the run back. Tensors are cloned.
 */
export function toAsyncIterable<P extends PayloadType>(type: P): IterableSinkClass<P> {
  const rendezvous = new Rendezvous();
  // Waking the run for each value would be slow; holding many tensors would take much memory.
  const readAhead = isTensorType(type) ? 2 : 64;

  return class ToAsyncIterable extends CallerSink<P> {
    /** A replay has none: with no session, no loop can come to read it. */
    private channel: Channel | undefined = undefined;

    constructor() {
      super(type);
    }

    static values(session: ReadableSession): AsyncIterableIterator<Received<P>> {
      return new Unbatched(read(rendezvous, session, readAhead, 'values'), () => stop(session));
    }

    static samples(session: ReadableSession): AsyncIterableIterator<Sample<Received<P>>> {
      return new Unbatched(read(rendezvous, session, readAhead, 'samples'), () => stop(session));
    }

    override start(ctx: ExecutionContext): void {
      if (isExactReplay(ctx)) return;
      // A restarted sink keeps its loop.
      if (!this.channel?.hasReader) this.channel = rendezvous.join('run');
      ctx.signal.addEventListener('abort', () => this.channel?.releaseWriter(), { once: true });
    }

    compute(): Outcome {
      return this.channel?.put(this.channel.valuesOnly ? this.keepData() : this.keepSample());
    }

    override stop(): void {
      if (this.channel) rendezvous.leave(this.channel);
    }
  };
}

async function* read<T>(
  rendezvous: Rendezvous,
  session: ReadableSession,
  readAhead: number,
  wanted: 'values' | 'samples',
): AsyncGenerator<T[], void> {
  const valid = typeof session?.wait === 'function';
  check.that(valid, 'the run to read', session, 'the session that runAsync() gives');
  // A run that has ended must not be paired with the next one.
  if (session.state !== 'running') return checkOutcome(session);
  const channel = rendezvous.join('loop');
  if (wanted === 'values') channel.keepValuesOnly();
  const ended = session.wait().finally(() => {
    // A run that fails as it starts may never have reached the sink.
    rendezvous.leave(channel);
    channel.end();
  });
  try {
    for (;;) {
      const items = await channel.take(readAhead);
      if (items.length === 0) return;
      yield items as T[];
    }
  } finally {
    await ended;
    checkOutcome(session);
  }
}

function stop(session: ReadableSession): void {
  if (session.state === 'running') session.requestStop();
}

function checkOutcome(session: ReadableSession): void {
  if (session.state !== 'failed') return;
  const records = session.diagnostics();
  throw new RuntimeError('Failure', `the run failed\n${formatDiagnostics(records)}`, {
    cause: records,
  });
}
