import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import type { Platform, SignalSource, Stopwatch } from '../platform.ts';
import { copyOf } from '../scheduling/specialize.ts';
import { NodeAlarm } from './alarm.ts';
import { threads } from './threads.ts';

const signals: SignalSource = {
  listen(listener) {
    process.on('SIGINT', listener).on('SIGTERM', listener);
    return () => process.off('SIGINT', listener).off('SIGTERM', listener);
  },
  raise: (signal) => process.kill(process.pid, signal),
};

function stopwatchOf(hrtime: NodeJS.HRTime, offsetMs: number): Stopwatch {
  const toMs = (time: [number, number]): number => time[0] * 1e3 - offsetMs + time[1] * 1e-6;
  return (into, index) => {
    into[index] = toMs(hrtime());
  };
}

export const platform: Platform = {
  nextTurn: (callback) => setImmediate(callback),
  // performance.now() boxes its number. V8 does away with the array of hrtime() if it inlines that
  // call, which it always has room for in a copy.
  createStopwatch: () => copyOf(stopwatchOf)(process.hrtime, threads.offsetMs()),
  createAlarm: (ring, isListening) => new NodeAlarm(ring, isListening),
  // One letter before the colon is a Windows drive.
  moduleUrl: (specifier) =>
    /^[a-z][a-z\d+.-]+:/i.test(specifier) ? specifier : pathToFileURL(specifier).href,
  threads,
  signals: isMainThread ? signals : undefined,
};
