import { setImmediate as nextTurn } from 'node:timers/promises';
import { compile } from '@hsdk/compile';
import {
  type Clock,
  type Duration,
  ManualClock,
  ms,
  PlaybackClock,
  SimulatedClock,
} from '@hsdk/graph';
import { type RunSession, runAsync } from '@hsdk/runtime';
import { buildGraph, type SketchListener } from '@hsdk/testing';
import type { Entry, Run } from '../model/run.ts';
import type { Case } from './cases.ts';

/** How one run of a case is made. */
export interface Setup {
  readonly names: readonly string[];
  readonly directHandOff: boolean;
  /** Whether to take the run's counts each time that it hands control to other code. */
  readonly counted: boolean;
}

const PLAYBACK_SPEED = 1000;
/** No finite case comes near these, so a run that passes one is hung. */
const MAX_TIME_NS = 600e9;
const MAX_ENTRIES = 200_000;
const MAX_STILL_TURNS = 50;

const clocks = {
  simulated: () => new SimulatedClock(),
  manual: () => new ManualClock(),
  playback: () => new PlaybackClock({ speed: PLAYBACK_SPEED }),
};

/** The log of one run, which also asks for the case's stop when its moment comes. */
class Recorder {
  readonly entries: Entry[] = [];
  session!: RunSession;
  private clock: Clock | undefined;
  private events = 0;

  constructor(
    private readonly stop: Case['stop'],
    private readonly counted: boolean,
  ) {}

  get now(): number {
    return this.clock?.now() ?? 0;
  }

  readonly listener: SketchListener = (event, operator, ctx) => {
    this.clock = ctx.clock;
    const { kind } = event;
    this.add(event, operator, !['start', 'emit', 'release', 'return'].includes(kind));
    if (this.events++ !== this.stop?.after) return;
    if (this.stop.outside) queueMicrotask(() => this.requestStop(true));
    else this.requestStop(false);
  };

  look(): void {
    this.add({ kind: 'look' }, -1, true);
  }

  private requestStop(outside: boolean): void {
    if (this.session.state !== 'running') return;
    const drain = this.stop?.drain === true;
    this.add({ kind: 'stop', drain }, -1, outside);
    this.session.requestStop({ drain });
  }

  private add(event: Entry['event'], operator: number, counts: boolean): void {
    const stats = counts && this.counted ? this.session.stats() : undefined;
    this.entries.push({ event, operator, now: this.now, stats });
  }
}

/** Uneven, so that some pass several timers; in the end even, or ticks could expire for ever. */
function manualStep(turn: number): Duration {
  return ms(turn < 200 ? [100, 50, 350, 0][turn % 4] : 100);
}

/** Lets a run go on to its end, and says whether it got there. */
async function outlast(recorder: Recorder, manual: ManualClock | undefined): Promise<boolean> {
  const { session, entries } = recorder;
  let still = 0;
  for (let turn = 0; ; turn++) {
    const [length, now] = [entries.length, recorder.now];
    await (manual?.advance(manualStep(turn)) ?? nextTurn());
    if (session.state !== 'running') return true;
    still = entries.length === length && recorder.now === now ? still + 1 : 0;
    if (still > MAX_STILL_TURNS || now > MAX_TIME_NS || length > MAX_ENTRIES) return false;
    if (entries.length > length) recorder.look();
  }
}

/** Runs a case once on the real runtime. */
export async function record(test: Case, setup: Setup): Promise<Run> {
  const { names, directHandOff } = setup;
  const clock = clocks[test.clock]();
  const recorder = new Recorder(test.stop, setup.counted);
  const graph = buildGraph(test.graph, { clock, names, listener: recorder.listener });
  const plan = compile(graph, { directHandOff });
  const session = runAsync(plan, { strict: true, clocks: { default: clock } });
  recorder.session = session;
  const ended = await outlast(recorder, clock.kind === 'manual' ? clock : undefined);
  const run: Run = {
    names,
    depths: new Map(plan.graph().inputs.map(({ path, depth }) => [path, depth])),
    entries: [...recorder.entries],
    state: session.state,
    endedAt: recorder.now,
    stats: session.stats(),
    diagnostics: session.diagnostics(),
  };
  if (!ended) await session[Symbol.asyncDispose]();
  return run;
}
