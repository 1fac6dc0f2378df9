import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { copyOf } from '../../../kernel/specialize.ts';
import type { Platform, SignalSource, Stopwatch } from '../platform.ts';
import { NodeAlarm } from './alarm.ts';
import { threads } from './threads.ts';

const signals: SignalSource = {
  listen(listener) {
    process.on('SIGINT', listener).on('SIGTERM', listener);
    return () => process.off('SIGINT', listener).off('SIGTERM', listener);
  },
  raise: (signal) => process.kill(process.pid, signal),
};

function milliseconds(time: [number, number]): number {
  return time[0] * 1e3 + time[1] * 1e-6;
}

function stopwatchOf(
  hrtime: NodeJS.HRTime,
  toMs: typeof milliseconds,
  offsetMs: number,
): Stopwatch {
  return (into, index) => {
    into[index] = toMs(hrtime()) - offsetMs;
  };
}

export const platform: Platform = {
  nextTurn: (callback) => setImmediate(callback),
  // performance.now() boxes its number. V8 does away with the array of hrtime() if it inlines that
  // call, which it always has room for in a copy.
  createStopwatch: () => copyOf(stopwatchOf)(process.hrtime, milliseconds, threads.offsetMs()),
  createAlarm: (ring, isListening) => new NodeAlarm(ring, isListening),
  // One letter before the colon is a Windows drive.
  moduleUrl: (specifier) =>
    /^[a-z][a-z\d+.-]+:/i.test(specifier) ? specifier : pathToFileURL(specifier).href,
  threads,
  signals: isMainThread ? signals : undefined,
};
