import type { EventLoop } from './event-loop.ts';

type Operation = (cells: Int32Array, index: number, a: number, b: number) => number;

/** A thread that waits on a cell. */
interface Waiter {
  readonly buffer: ArrayBufferLike;
  readonly offset: number;
  wake(): void;
}

const { load, store, add, sub, exchange, compareExchange } = Atomics;

/** The functions of `Atomics` on a virtual event loop. Another thread may run on either side of each. */
export function createAtomics(loop: EventLoop): object {
  const waiters = new Set<Waiter>();

  const preemptible =
    (operation: Operation): Operation =>
    (cells, index, a, b) => {
      loop.mayPreempt();
      const result = operation(cells, index, a, b);
      loop.mayPreempt();
      return result;
    };

  function enlist({ buffer, byteOffset }: Int32Array, index: number, wake: () => void): Waiter {
    const waiter = { buffer, offset: byteOffset + 4 * index, wake };
    waiters.add(waiter);
    return waiter;
  }

  function notify({ buffer, byteOffset }: Int32Array, index: number): number {
    const before = waiters.size;
    for (const waiter of waiters) {
      if (waiter.buffer !== buffer || waiter.offset !== byteOffset + 4 * index) continue;
      waiters.delete(waiter);
      waiter.wake();
    }
    return before - waiters.size;
  }

  /** Threads that cannot run above this one on the stack are taken to stand still meanwhile. */
  function wait(cells: Int32Array, index: number, value: number, timeoutMs: number): string {
    if (cells[index] !== value) return 'not-equal';
    const untilMs = loop.nowMs + timeoutMs;
    const waiter = enlist(cells, index, () => {});
    while (waiters.has(waiter) && loop.runOther());
    if (!waiters.delete(waiter)) return 'ok';
    loop.nowMs = Math.max(loop.nowMs, untilMs);
    return 'timed-out';
  }

  function waitAsync(cells: Int32Array, index: number, value: number): object {
    if (cells[index] !== value) return { async: false, value: 'not-equal' };
    // Not a promise, whose callback could run only once the stack is empty.
    const then = (heard: (outcome: string) => void): void => {
      const owners = loop.claim(heard);
      enlist(cells, index, () => loop.post(owners, loop.nowMs, () => heard('ok')));
    };
    return { async: true, value: { then } };
  }

  return {
    load: preemptible(load),
    store: preemptible(store),
    add: preemptible(add),
    sub: preemptible(sub),
    exchange: preemptible(exchange),
    compareExchange: preemptible(compareExchange),
    notify: preemptible(notify),
    wait,
    waitAsync,
  };
}
