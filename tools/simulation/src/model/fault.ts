/** A way in which a run broke the rules. */
export class Fault extends Error {
  /** The index of the entry at which it showed. */
  entry: number | undefined;
  /** Tells what led up to it. */
  story: () => string = () => '';
}

/** Throws a `Fault` unless `holds`. The message is made only then. */
export function check(holds: unknown, message: () => string): asserts holds {
  if (!holds) throw new Fault(message());
}
