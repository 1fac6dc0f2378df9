import { compile } from '@hsdk/compile';
import { type Duration, ManualClock, ms, PlaybackClock, SimulatedClock } from '@hsdk/graph';
import { graphOrigins } from '@hsdk/graph/backend';
import { buildGraph } from '@hsdk/testing';
import type { Run } from '../model/run.ts';
import { EventLoop, MAIN } from '../platform/event-loop.ts';
import { install } from '../platform/install.ts';
import { loadThreadSupport, platform, runAsync } from '../platform/runtime.ts';
import { type Case, hasThreads } from './cases.ts';
import { Recorder } from './recorder.ts';

/** How one run of a case is made. */
export interface Setup {
  readonly names: readonly string[];
  readonly directHandOff: boolean;
  /** Whether to take the run's counts each time that it hands control to other code. */
  readonly counted: boolean;
}

/** No finite case comes near these, so a run that passes one is hung. */
const MAX_ENTRIES = 200_000;
const MAX_SILENT_MS = 30_000;
const MAX_SILENT_TURNS = 50_000;

const clocks = {
  simulated: () => new SimulatedClock(),
  manual: () => new ManualClock(),
  playback: (speed = 1) => new PlaybackClock({ speed }),
};

/** Uneven, so that some pass several timers; in the end even, or ticks could expire for ever. */
function manualStep(turn: number): Duration {
  return ms(turn < 200 ? [100, 50, 350, 0][turn % 4] : 100);
}

async function advance(clock: ManualClock, recorder: Recorder): Promise<void> {
  for (let turn = 0; recorder.session.state === 'running'; turn++) {
    await clock.advance(manualStep(turn));
    await new Promise<void>((resolve) => platform.nextTurn(resolve));
  }
}

/** Lets a run go on until it has ended or is hung. */
function outlast(loop: EventLoop, recorder: Recorder, counted: boolean): Promise<void> {
  const { entries } = recorder;
  let [length, heardAtMs, silentTurns] = [0, 0, 0];
  return loop.run(() => {
    if (recorder.session === undefined) return false;
    if (recorder.session.state !== 'running') return true;
    if (entries.length === length) {
      return ++silentTurns > MAX_SILENT_TURNS || loop.nowMs - heardAtMs > MAX_SILENT_MS;
    }
    if (counted) recorder.look();
    [length, heardAtMs, silentTurns] = [entries.length, loop.nowMs, 0];
    return length > MAX_ENTRIES;
  });
}

let threadSupport: Promise<void> | undefined;

/** Runs a case once on the real runtime, over a virtual event loop. */
export async function record(test: Case, setup: Setup): Promise<Run> {
  const { names, directHandOff, counted } = setup;
  const threaded = hasThreads(test);
  const clock = clocks[test.clock](test.speed);
  const loop = new EventLoop(threaded ? test.timing : { ...test.timing, stallPercent: 0 });
  const recorder = new Recorder(test, names, loop, counted);
  const graph = buildGraph(test.graph, { clock, names, listener: recorder.listener });
  if (threaded) {
    loop.onIdle = () => recorder.idle();
    // What `loadGraph()` does, for a graph that has no module.
    graphOrigins.set(graph, { url: 'sketch:', args: {}, edits: [] });
    threadSupport ??= loadThreadSupport(graph);
    await threadSupport;
  }
  const plan = compile(graph, { directHandOff });
  loop.post(MAIN, 0, () => {
    recorder.session = runAsync(plan, { strict: true, clocks: { default: clock } });
    if (clock.kind === 'manual') void advance(clock, recorder);
  });
  const uninstall = install(loop, plan);
  try {
    await outlast(loop, recorder, counted);
    const { session, entries, now } = recorder;
    return {
      names,
      inputs: plan.graph().inputs,
      staleness: ms(loop.longestTurnMs * (test.speed ?? 1)),
      entries,
      state: session.state,
      endedAt: now,
      stats: session.stats(),
      diagnostics: session.diagnostics(),
    };
  } finally {
    uninstall();
  }
}
