import { isMainThread } from 'node:worker_threads';
import type { Platform, SignalSource } from '../platform.ts';
import { NodeAlarm } from './alarm.ts';

const signals: SignalSource = {
  listen(listener) {
    process.on('SIGINT', listener).on('SIGTERM', listener);
    return () => process.off('SIGINT', listener).off('SIGTERM', listener);
  },
  raise: (signal) => process.kill(process.pid, signal),
};

export const platform: Platform = {
  nextTurn: (callback) => setImmediate(callback),
  createAlarm: (ring) => new NodeAlarm(ring),
  signals: isMainThread ? signals : undefined,
};
