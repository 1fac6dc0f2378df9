import { sharedByCopies } from './copies.ts';

// Each run binds the ports of its own instance. A port made once and shared between instances
// would be bound twice, and carry one operator's samples into another.
// A port from another copy of this package is noted too, or it would pass for an ordinary field.
const watch = sharedByCopies<{ births?: Set<object> }>('births', {});

/** Notes a new port, inbox or parameter. */
export function noteBirth(member: object): void {
  watch.births?.add(member);
}

/** Runs `build`, giving it the set that collects the members made meanwhile. */
export function watchBirths<T>(build: (born: ReadonlySet<object>) => T): T {
  const outer = watch.births;
  watch.births = new Set();
  try {
    return build(watch.births);
  } finally {
    watch.births = outer;
  }
}
