// Each run binds the ports of its own instance. A port made once and shared between instances
// would be bound twice, and carry one operator's samples into another.
let births: Set<object> | undefined;

/** Notes a new port, inbox or parameter. */
export function noteBirth(member: object): void {
  births?.add(member);
}

/** Runs `build`, giving it the set that collects the members made meanwhile. */
export function watchBirths<T>(build: (born: ReadonlySet<object>) => T): T {
  const outer = births;
  births = new Set();
  try {
    return build(births);
  } finally {
    births = outer;
  }
}
