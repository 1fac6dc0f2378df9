import { isDeepStrictEqual } from 'node:util';
import { Worker } from 'node:worker_threads';
import type { Thread, ThreadRequest, Threads } from '../platform.ts';

/** A worker that is stuck in native code cannot be ended, and is not waited for beyond this. */
const END_MS = 1000;

let offsetMs: number | undefined;

/** Of several tries, the least has the least delay between its two readings. */
function measureOffset(): number {
  const tries = Array.from({ length: 32 }, () => {
    const localMs = performance.now();
    return Number(process.hrtime.bigint()) / 1e6 - localMs;
  });
  return Math.min(...tries);
}

function spawn({ name, briefing, execArgv, heard, lost }: ThreadRequest): Thread {
  // As a data URL, since Node refuses a file to a worker that inherits --input-type.
  const entry = `import ${JSON.stringify(new URL('./worker.js', import.meta.url))}`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(entry)}`), {
    name,
    workerData: briefing,
    argv: process.argv.slice(2),
    execArgv: execArgv && [...execArgv],
  });
  worker.on('message', heard).on('error', lost);
  worker.on('exit', (code) => lost(`it exited with code ${code}`));
  return {
    send: (message) => worker.postMessage(message),
    end: () =>
      new Promise((resolve) => {
        const timeout = setTimeout(resolve, END_MS);
        void worker.terminate().then(() => resolve(clearTimeout(timeout)));
      }),
  };
}

/** Node's worker threads. */
export const threads: Threads = {
  spawn,
  offsetMs: () => (offsetMs ??= measureOffset()),
  canSend(value) {
    try {
      return isDeepStrictEqual(structuredClone(value), value);
    } catch {
      return false;
    }
  },
};
