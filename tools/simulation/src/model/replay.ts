import type { GraphSketch } from '@hsdk/testing';
import { checkCounts } from './counts.ts';
import { check, Fault } from './fault.ts';
import type { Run } from './run.ts';
import { type ClockKind, World } from './world.ts';

function checkEnding({ actors, deadlocked, stopped }: World, run: Run): void {
  const threw = actors.some((actor) => actor.threw);
  const causes: Readonly<Record<string, boolean>> = {
    RUNTIME_DEADLOCK: deadlocked,
    RUNTIME_OPERATOR_CALLBACK_FAILED: threw,
    MAX_START_DELAY_MISS: actors.some(
      ({ contract, skipped }) => contract.maxStartDelay?.policy === 'failRun' && skipped > 0,
    ),
  };
  const errors = run.diagnostics.filter(({ severity }) => severity === 'error');
  for (const { token, detail } of errors) {
    check(
      causes[token],
      () => `the run failed without cause: ${token} ${detail?.error?.message ?? ''}`,
    );
  }
  const state = threw || errors.length > 0 ? 'failed' : stopped ? 'stopped' : 'completed';
  check(run.state === state, () => `the run ended ${run.state}, not ${state}`);
  const stops = run.entries.flatMap(({ event }) => (event.kind === 'stop' ? event : []));
  // A drain that comes before anything has run finds nothing to drain.
  const drained = stops[0]?.drain && actors.some(({ activations }) => activations > 0);
  if (state === 'failed' || (stopped && !drained)) return;
  for (const { name, finished } of actors) check(finished, () => `${name} never finished`);
}

/** Checks a run, entry by entry, against the rules of time and flow. Throws a `Fault`. */
export function replay(graph: GraphSketch, clock: ClockKind, run: Run): void {
  const world = new World(graph, clock, run);
  for (const [index, entry] of run.entries.entries()) {
    try {
      world.take(entry);
    } catch (error) {
      if (error instanceof Fault) error.entry = index;
      throw error;
    }
  }
  world.sync(run.stats, run.endedAt);
  check(run.state !== 'running', () => 'the run neither ended nor reported a deadlock');
  checkCounts(world.actors, run.stats, true);
  checkEnding(world, run);
}
