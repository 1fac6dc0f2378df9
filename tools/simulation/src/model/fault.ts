/** A way in which a run broke the rules. */
export class Fault extends Error {
  /** The index of the entry at which it showed. */
  entry: number | undefined;
  /** Tells what led up to it. */
  story: () => string = () => '';
}

/** Goes through a log, and notes on a `Fault` at which entry it showed. */
export function follow<T>(entries: readonly T[], take: (entry: T, index: number) => void): void {
  let index = 0;
  try {
    for (; index < entries.length; index++) take(entries[index], index);
  } catch (error) {
    if (error instanceof Fault) error.entry = index;
    throw error;
  }
}

/** Throws a `Fault` unless `holds`. The message is made only then. */
export function check(holds: unknown, message: () => string): asserts holds {
  if (!holds) throw new Fault(message());
}
