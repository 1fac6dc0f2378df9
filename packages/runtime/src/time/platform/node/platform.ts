import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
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

/** `performance.now()` boxes its number, where V8 does away with the array of `hrtime()`. */
function createStopwatch(): Stopwatch {
  const { hrtime } = process;
  const offsetMs = threads.offsetMs();
  const milliseconds = (time: [number, number]): number => time[0] * 1e3 + time[1] * 1e-6;
  return (into, index) => {
    into[index] = milliseconds(hrtime()) - offsetMs;
  };
}

export const platform: Platform = {
  nextTurn: (callback) => setImmediate(callback),
  createStopwatch,
  createAlarm: (onAlarm, isListening) => new NodeAlarm(onAlarm, isListening),
  // One letter before the colon is a Windows drive.
  moduleUrl: (specifier) =>
    /^[a-z][a-z\d+.-]+:/i.test(specifier) ? specifier : pathToFileURL(specifier).href,
  whenStalled(callback) {
    process.once('beforeExit', callback);
    return () => process.off('beforeExit', callback);
  },
  threads,
  signals: isMainThread ? signals : undefined,
};
