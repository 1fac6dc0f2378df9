import { MessageChannel, receiveMessageOnPort, Worker, workerData } from 'node:worker_threads';
import type { Thread, ThreadOptions, Threads } from '../platform.ts';
import { createBacklog, receive } from './output.ts';

/** A worker that is stuck in native code cannot be ended, and is not waited for beyond this. */
const END_MS = 1000;

let offsetMs: number | undefined;

/** The smallest of several tries is the one with the least delay between its two readings. */
function measureOffset(): number {
  const tries = Array.from({ length: 32 }, () => {
    const localMs = performance.now();
    return Number(process.hrtime.bigint()) / 1e6 - localMs;
  });
  return Math.min(...tries);
}

/** In a worker: what it was started with. */
export function readWorkerData(): Pick<ThreadOptions, 'config' | 'attachments'> & {
  backlog: Int32Array;
} {
  const { config, backlog, port, count } = workerData;
  const attachments = Array.from({ length: count }, () => receiveMessageOnPort(port)?.message);
  port.close();
  return { config, backlog, attachments };
}

function spawn({ name, config, attachments, execArgv, onMessage, onExit }: ThreadOptions): Thread {
  // As a data URL, since Node refuses a file to a worker that inherits --input-type.
  const entry = `import ${JSON.stringify(new URL('../../../session/node/worker.js', import.meta.url))}`;
  const backlog = createBacklog();
  const { port1, port2: port } = new MessageChannel();
  for (const attachment of attachments) port1.postMessage(attachment);
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(entry)}`), {
    name,
    workerData: { config, backlog, port, count: attachments.length },
    transferList: [port],
    // Node puts no script's path among the arguments of a worker that starts from a data URL.
    argv: process.argv.slice(1),
    execArgv: execArgv && [...execArgv],
  });
  worker.on('message', (message) => receive(backlog, message, onMessage)).on('error', onExit);
  worker.on('exit', (code) => onExit(`it exited with code ${code}`));
  return {
    send: (message) => worker.postMessage(message),
    end: () =>
      new Promise((resolve) => {
        const timeout = setTimeout(resolve, END_MS);
        void worker.terminate().then(() => resolve(clearTimeout(timeout)));
      }),
  };
}

/** A structured clone refuses a function, but makes an instance of a class into something else. */
function canSend(value: unknown): boolean {
  const pairs = new Map<unknown, unknown>();
  try {
    pairs.set(value, structuredClone(value));
  } catch {
    return false;
  }
  // A Map's iterator also visits what is added meanwhile.
  for (const [original, copy] of pairs) {
    if (typeof original !== 'object' || original === null) continue;
    const kind = Object.getPrototypeOf(original) ?? Object.prototype;
    if (kind !== Object.getPrototypeOf(copy)) return false;
    const copies = partsOf(copy as object);
    for (const [index, part] of partsOf(original).entries()) pairs.set(part, copies[index]);
  }
  return true;
}

function partsOf(whole: object): unknown[] {
  if (ArrayBuffer.isView(whole)) return [];
  return whole instanceof Map || whole instanceof Set ? [...whole] : Object.values(whole);
}

/** Node's worker threads. */
export const threads: Threads = {
  spawn,
  offsetMs: () => (offsetMs ??= measureOffset()),
  canSend,
};
