import { sharedByCopies } from './package-copies.ts';

// Each run binds the ports of its own instance. A port made once and shared between instances
// would be bound twice, and carry one operator's samples into another.
// A port from another copy of this package is collected too, or it would pass for an ordinary field.
// The key and its field keep the names that earlier releases use.
const collecting = sharedByCopies<{ births?: Set<object> }>('births', {});

/** Registers a new port, inbox or parameter with the operator that is being built. */
export function registerMember(member: object): void {
  collecting.births?.add(member);
}

/** Runs `build`, giving it the set that collects the members made meanwhile. */
export function collectMembers<T>(build: (created: ReadonlySet<object>) => T): T {
  const outer = collecting.births;
  collecting.births = new Set();
  try {
    return build(collecting.births);
  } finally {
    collecting.births = outer;
  }
}
