import { MAX_TIMEOUT_MS, type Platform } from '../platform.ts';

export const platform: Platform = {
  // A message is the one task that browsers do not delay, as they do nested timeouts.
  nextTurn(callback) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      callback();
    };
    port2.postMessage(undefined);
  },
  createStopwatch: () => (into, index) => {
    into[index] = performance.now();
  },
  createAlarm(onAlarm) {
    let timeout: ReturnType<typeof setTimeout> | undefined;
    return {
      set(atMs) {
        clearTimeout(timeout);
        timeout = setTimeout(
          onAlarm,
          Math.min(Math.ceil(atMs - performance.now()), MAX_TIMEOUT_MS),
        );
      },
      clear: () => clearTimeout(timeout),
      wakeOn(): void {},
    };
  },
  moduleUrl: (specifier) => new URL(specifier, location.href).href,
  whenStalled: () => () => {},
  threads: undefined,
  signals: undefined,
};
