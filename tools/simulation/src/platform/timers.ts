import type { EventLoop, Task } from './event-loop.ts';
import type { Alarm } from './runtime.ts';

/** What `setTimeout` and `setInterval` give. */
interface Timeout {
  task?: Task;
}

/** The global timer functions, on a virtual event loop. */
export function createTimers(loop: EventLoop): object {
  const start =
    (repeats: boolean) =>
    (callback: (...args: unknown[]) => void, delayMs = 1, ...args: unknown[]): Timeout => {
      const owners = loop.claim(callback);
      const timeout: Timeout = {};
      const arm = (): void => {
        timeout.task = loop.post(owners, loop.nowMs + Math.max(1, delayMs), fire);
      };
      const fire = (): void => {
        if (repeats) arm();
        callback(...args);
      };
      arm();
      return timeout;
    };
  const clear = (timeout: Timeout | undefined): void => loop.cancel(timeout?.task);
  return {
    setTimeout: start(false),
    setInterval: start(true),
    clearTimeout: clear,
    clearInterval: clear,
  };
}

/** An alarm of the running thread. It never holds that thread, so it has no cell to wake on. */
export function createAlarm(loop: EventLoop, ring: () => void): Alarm {
  const owners = loop.current;
  let task: Task | undefined;
  return {
    set(atMs) {
      loop.cancel(task);
      task = loop.post(owners, Math.max(atMs, loop.nowMs), ring);
    },
    clear: () => loop.cancel(task),
    wakeOn(): void {},
  };
}
