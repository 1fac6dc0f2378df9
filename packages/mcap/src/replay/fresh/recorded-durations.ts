import type { BuiltOperator } from '@hsdk/compile';
import { ns, us } from '@hsdk/graph';
import { Began, Tag } from '../../format/entries.ts';
import type { Recording } from '../../reading/recording.ts';

/** How long an activation takes where the recording does not say. */
const UNRECORDED_NS = us(100);

/**
 * Simulated time stands still while an `onReady` operator can run. So an activation of it that does
 * not sleep lasts until the next one began in the recorded run, in which its id was `subject`.
 */
export function withRecordedDurations(
  built: BuiltOperator,
  recording: Recording,
  subject: number,
): BuiltOperator {
  const { instance } = built;
  const { compute } = instance;
  const starts = laterStarts(recording, subject);
  const nextStart = (now: number): number => {
    for (let next = starts.next(); !next.done; next = starts.next()) {
      if (next.value >= now) return next.value;
    }
    return now + UNRECORDED_NS;
  };
  instance.compute = async (ctx) => {
    const began = ctx.clock.now();
    const outcome = await compute.call(instance, ctx);
    const next = nextStart(ctx.clock.now());
    if (ctx.clock.now() === began && next > began) await ctx.sleep(ns(next - began));
    return outcome;
  };
  const hook = (): void => void starts.return();
  return { ...built, hooks: [...built.hooks, { stage: 'dispose', hook }] };
}

/** When each `compute()` of a recorded operator began, but for the first. */
function* laterStarts(recording: Recording, subject: number): Generator<number, void> {
  if (subject < 0) return;
  let isFirst = true;
  for (const entry of recording.chunks()) {
    while (entry.next()) {
      const isOwn = entry.tag === Tag.Began && entry.subject === subject;
      if (!isOwn || entry.u8(8) & Began.Finish) continue;
      if (!isFirst) yield entry.f64(0);
      isFirst = false;
    }
  }
}
