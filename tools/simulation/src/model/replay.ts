import type { GraphSketch } from '@hsdk/testing';
import type { Actor } from './actor.ts';
import { alignedSets } from './alignment.ts';
import { checkCounts } from './counts.ts';
import { checkRestarts, checkState } from './ending.ts';
import { check, follow } from './fault.ts';
import { checkLosses, TOO_SHORT } from './losses.ts';
import { MS, type Run } from './run.ts';
import { type ClockKind, World } from './world.ts';

/** With rising stamps and no counted loss, `onAligned` makes the sets that unbounded queues would. */
function checkSets(actor: Actor, { state }: Run): void {
  const { name, trigger, drivers, sets } = actor;
  if (trigger.kind !== 'onAligned' || drivers.some((it) => it.steppedBack || it.is.admitsLoss))
    return;
  const streams = drivers.map(({ sent }) => sent);
  const wanted = alignedSets(streams, trigger.windowMs * MS);
  const isSame = sets.every((set, nth) => set.every((sample, at) => sample === wanted[nth]?.[at]));
  const isWhole = sets.length === wanted.length || state !== 'completed' || actor.gaveUp;
  check(isSame && isWhole, () => `${name} lost a set in silence, of ${JSON.stringify(wanted)}`);
}

function checkEnding({ actors, halted, stopped }: World, run: Run): void {
  const mustFail = actors.some(({ attempts }) => attempts.fatal);
  // One that throws as the run halts is not restarted.
  const threwLast = actors.some(({ threw, paused }) => threw && paused) && halted;
  const errors = {
    [TOO_SHORT]: true,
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
  check(run.state !== 'running', () => 'the run never ended');
  checkCounts(world.actors, run.stats, true);
  checkRestarts(run);
  for (const actor of world.actors) checkSets(actor, run);
  const inputs = world.actors.flatMap(({ inlets }) => inlets);
  checkLosses(
    inputs.map(({ is, isMember, blocks, lacked, mayHaveDropped }) => {
      return {
        ...is,
        blocks,
        joins: isMember || is.rules.selector !== undefined,
        lacked,
        mayHaveDropped,
      };
    }),
    run,
  );
  checkEnding(world, run);
}
