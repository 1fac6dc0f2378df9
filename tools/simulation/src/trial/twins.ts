import { check } from '../model/fault.ts';
import type { Entry, Run } from '../model/run.ts';

/** For data of one shape. It runs for every event, where Node's general comparison is slow. */
function isSame(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  if (Array.isArray(one) && one.length !== (other as unknown[]).length) return false;
  return Object.keys(one).every((key) => isSame(Reflect.get(one, key), Reflect.get(other, key)));
}

const show = (entry: Entry | undefined): string => JSON.stringify([entry?.now, entry?.event]);

/** When a stop, a throw or a failure cut the run short; never, if it completed. */
function cutAt({ state, entries, endedAt }: Run): number {
  if (state === 'completed') return Number.POSITIVE_INFINITY;
  return entries.find(({ event }) => event.kind === 'stop')?.now ?? endedAt;
}

function eventsOf({ entries }: Run, index: number, before: number): Entry[] {
  return entries.filter(({ operator, now }) => operator === index && now < before);
}

/** The counts of one operator and its ports, without its name. */
function countsOf({ stats, names }: Run, index: number): unknown[] {
  const ports = [...Object.entries(stats.inputs), ...Object.entries(stats.outputs)];
  const own = ports.filter(([path]) => path.startsWith(`${names[index]}.`));
  // Which drops were needed is an estimate, and the order in which outputs are handed on can change it.
  const all = [stats.operators[names[index]], ...own.map(([, counts]) => counts)];
  return all.map((counts) => ({ ...counts, lost: undefined }));
}

/**
 * Checks that two runs gave each operator the same events at the same times, and the same counts.
 * Which of two unrelated operators goes first is free, so where `reordered` runs were cut short,
 * only the instants before that are compared.
 */
export function checkTwins(first: Run, second: Run, reordered: boolean): void {
  const before = reordered ? Math.min(cutAt(first), cutAt(second)) : Number.POSITIVE_INFINITY;
  for (const [index, name] of first.names.entries()) {
    const [ours, theirs] = [first, second].map((run) => eventsOf(run, index, before));
    for (let at = 0; at < Math.max(ours.length, theirs.length); at++) {
      const [one, other] = [ours[at], theirs[at]];
      check(
        one?.now === other?.now && isSame(one.event, other.event),
        () => `two runs differ at event ${at} of ${name}:\n${show(one)}\n${show(other)}`,
      );
    }
  }
  if (before < Number.POSITIVE_INFINITY) return;
  check(first.state === second.state, () => `one run ${first.state}, the other ${second.state}`);
  for (const [index, name] of first.names.entries()) {
    const counts = [first, second].map((run) => countsOf(run, index));
    check(
      isSame(counts[0], counts[1]),
      () =>
        `two runs count differently for ${name}:\n${counts.map((it) => JSON.stringify(it)).join('\n')}`,
    );
  }
}
