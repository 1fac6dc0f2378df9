import type { Clock } from '@hsdk/graph';
import type { RunSession } from '@hsdk/runtime';
import type { SketchListener } from '@hsdk/testing';
import type { Entry } from '../model/run.ts';
import { type EventLoop, MAIN } from '../platform/event-loop.ts';
import { type Case, hasThreads } from './cases.ts';

/** The events before which the runtime has had control, so that its counts may have changed. */
const RESUMING = new Set(['predicate', 'compute', 'resume', 'finish']);

/** The log of one run, which also asks for the case's stop and restarts when their moments come. */
export class Recorder {
  readonly entries: Entry[] = [];
  session!: RunSession;
  private clock: Clock | undefined;
  private events = 0;
  private readonly eventsOf: number[];
  private readonly threaded: boolean;

  constructor(
    private readonly test: Case,
    private readonly names: readonly string[],
    private readonly loop: EventLoop,
    /** Whether to take the run's counts each time that it hands control to other code. */
    private readonly counted: boolean,
  ) {
    this.eventsOf = names.map(() => 0);
    this.threaded = hasThreads(test);
  }

  get now(): number {
    return this.clock?.now() ?? 0;
  }

  readonly listener: SketchListener = (event, operator, ctx) => {
    const { stop, restarts } = this.test;
    const [nth, own] = [this.events++, this.eventsOf[operator]++];
    this.clock = ctx.clock;
    this.add(event, operator, RESUMING.has(event.kind) || (event.kind === 'start' && own > 0));
    if (nth === stop?.after) this.call(stop.outside, () => this.requestStop(stop.outside));
    for (const it of restarts ?? []) {
      const isOwn = operator === it.operator && own === it.after && event.kind !== 'predicate';
      const isDue = it.outside ? nth === it.after : isOwn;
      if (isDue) this.call(it.outside, () => this.restart(it.operator, it.outside));
    }
    if (this.threaded) this.loop.mayPreempt();
  };

  look(): void {
    this.add({ kind: 'look' }, -1, true);
  }

  idle(): void {
    if (this.entries.at(-1)?.event.kind === 'idle') this.entries.pop();
    this.add({ kind: 'idle' }, -1, false);
  }

  /** Only the caller's thread holds the session. */
  private call(outside: boolean, action: () => void): void {
    if (this.threaded) this.loop.post(MAIN, this.loop.nowMs, action);
    else if (outside) queueMicrotask(action);
    else action();
  }

  private requestStop(outside: boolean): void {
    if (this.session.state !== 'running') return;
    const drain = this.test.stop?.drain === true;
    this.add({ kind: 'stop', drain }, -1, outside);
    this.session.requestStop({ drain });
  }

  private restart(target: number, outside: boolean): void {
    if (this.session.state !== 'running') return;
    this.add({ kind: 'restart', target }, -1, outside);
    void this.session.restart(this.names[target]).then((result) => {
      const refusal = result.ok ? undefined : result.error.code;
      this.add({ kind: 'restarted', target, refusal }, -1, true);
    });
  }

  private add(event: Entry['event'], operator: number, counts: boolean): void {
    const stats = counts && this.counted ? this.session.stats() : undefined;
    this.entries.push({ event, operator, now: this.now, stats });
  }
}
