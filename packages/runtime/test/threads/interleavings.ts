import { vi } from 'vitest';

type Memory = Readonly<Record<string, number>>;
/** One atomic step: its result, and what it writes. Undefined while it cannot be taken. */
type Step = (memory: Memory) => [number, Memory?] | undefined;

/** A point in one thread's life: the step that it takes next, or else what it returned. */
interface Point {
  readonly id: number;
  readonly results: readonly number[];
  readonly step?: Step;
  readonly outcome?: unknown;
  readonly after: Map<number, Point>;
}

const PAUSE = Symbol('pause');

/**
 * Runs real code under every interleaving of its `Atomics` calls. A thread is a plain function, so it
 * is paused by running it again on the results that it has had, and throwing at the next step.
 * Gives the threads' outcomes for each way that they can end; throws if they can all be asleep.
 */
export function explore(arrays: readonly Int32Array[], threads: readonly (() => unknown)[]) {
  let replay = { results: [] as readonly number[], taken: 0, next: undefined as Step | undefined };
  let points = 0;
  const take = (step: Step) => {
    if (replay.taken < replay.results.length) return replay.results[replay.taken++];
    replay.next = step;
    throw PAUSE;
  };
  const word =
    (act: (now: number, ...args: number[]) => [number, number?]) =>
    (array: Int32Array, index: number, ...args: number[]) => {
      const key = `${arrays.indexOf(array)}.${index}`;
      return take((memory) => {
        const [result, next] = act(memory[key] ?? array[index], ...args.map((it) => it | 0));
        return [result, next === undefined ? undefined : { [key]: next }];
      });
    };
  const atomics = {
    load: word((now) => [now]),
    store: word((_, value) => [value, value]),
    compareExchange: word((now, expected, value) => [now, now === expected ? value : now]),
    notify: (array: Int32Array) => take(() => [0, { [`asleep${arrays.indexOf(array)}`]: 0 }]),
    wait(array: Int32Array, index: number, expected: number) {
      const [key, asleep] = [`${arrays.indexOf(array)}.${index}`, `asleep${arrays.indexOf(array)}`];
      take((memory) => [0, { [asleep]: Number((memory[key] ?? array[index]) === expected) }]);
      take((memory) => (memory[asleep] ? undefined : [0]));
    },
  };

  function reach(thread: number, results: readonly number[]): Point {
    replay = { results, taken: 0, next: undefined };
    const point = { id: points++, results, after: new Map() };
    try {
      return { ...point, outcome: threads[thread]() };
    } catch (error) {
      if (error !== PAUSE) throw error;
      return { ...point, step: replay.next };
    }
  }

  const ends = new Map<string, unknown[]>();
  const seen = new Set<string>();
  vi.stubGlobal('Atomics', atomics);
  try {
    const stack: [Point[], Memory][] = [[threads.map((_, thread) => reach(thread, [])), {}]];
    for (let state = stack.pop(); state; state = stack.pop()) {
      const [at, memory] = state;
      const key = `${at.map(({ id }) => id)} ${Object.entries(memory).sort()}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const before = stack.length;
      for (const [thread, point] of at.entries()) {
        const [result, written] = point.step?.(memory) ?? [];
        if (result === undefined) continue;
        const next = point.after.get(result) ?? reach(thread, [...point.results, result]);
        point.after.set(result, next);
        stack.push([at.with(thread, next), { ...memory, ...written }]);
      }
      if (stack.length > before) continue;
      if (at.some(({ step }) => step)) throw new Error('a wake-up was lost');
      const outcomes = at.map(({ outcome }) => outcome);
      ends.set(JSON.stringify(outcomes), outcomes);
    }
  } finally {
    vi.unstubAllGlobals();
  }
  return [...ends.values()];
}
