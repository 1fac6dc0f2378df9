import type { GraphSketch } from '@hsdk/testing';
import { checkCounts } from './counts.ts';
import { checkRestarts, checkState } from './ending.ts';
import { check, follow } from './fault.ts';
import type { Run } from './run.ts';
import { type ClockKind, World } from './world.ts';

function checkEnding({ actors, deadlocked, halted, stopped }: World, run: Run): void {
  const mustFail = actors.some(({ attempts }) => attempts.fatal);
  // One that throws as the run halts is not restarted.
  const threwLast = actors.some(({ threw, paused }) => threw && paused) && halted;
  const errors = {
    RUNTIME_DEADLOCK: deadlocked,
    RUNTIME_OPERATOR_CALLBACK_FAILED: mustFail || threwLast,
    MAX_START_DELAY_MISS: actors.some(
      ({ contract, skipped }) => contract.maxStartDelay?.policy === 'failRun' && skipped > 0,
    ),
  };
  checkState(run, { errors, mustFail, stopped });
  const stops = run.entries.flatMap(({ event }) => (event.kind === 'stop' ? event : []));
  // A drain that comes before anything has run finds nothing to drain.
  const drained = stops[0]?.drain && actors.some(({ activations }) => activations > 0);
  if (run.state === 'failed' || (stopped && !drained)) return;
  for (const { name, finished } of actors) check(finished, () => `${name} never finished`);
}

/** Checks a run, entry by entry, against the rules of time and flow. Throws a `Fault`. */
export function replay(graph: GraphSketch, clock: ClockKind, run: Run): void {
  const world = new World(graph, clock, run);
  follow(run.entries, (entry) => world.take(entry));
  world.sync(run.stats, run.endedAt);
  check(run.state !== 'running', () => 'the run neither ended nor reported a deadlock');
  checkCounts(world.actors, run.stats, true);
  checkRestarts(run);
  checkEnding(world, run);
}
