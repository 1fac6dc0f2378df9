import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type MessagePort, Worker } from 'node:worker_threads';
import { checkOptions } from '@hsdk/graph/backend';
import type { ObserverSpec } from '@hsdk/runtime';
import type { Destination } from './protocol.ts';

/** Options of {@link recorder}. */
export interface RecorderOptions {
  /** The outputs whose samples are written, as `operator.port`. Unless given, those of the sources. */
  readonly ports?: readonly string[];
  /** Whether a file that is there already may be replaced. That needs a complete run. */
  readonly overwrite?: boolean;
}

/** An observer that records a run to an MCAP file: `run(plan, { observers: [recorder('a.mcap')] })`. */
export function recorder(file: string | URL, options: RecorderOptions = {}): ObserverSpec {
  checkOptions('recorder()', options, ['ports', 'overwrite']);
  const workerData: Destination = {
    path: file instanceof URL ? fileURLToPath(file) : resolve(file),
    overwrite: options.overwrite === true,
  };
  const served = new Set<number>();
  let writer: Worker | undefined;
  return {
    url: new URL('./observer.js', import.meta.url),
    options: { ports: options.ports },
    // Each thread sends a port, and from then on talks to the writer without this thread's help.
    onMessage(port, partition) {
      // A thread that comes twice belongs to another run, which gets a writer of its own.
      if (served.has(partition)) served.clear();
      if (served.size === 0) writer = undefined;
      served.add(partition);
      writer ??= new Worker(new URL('./writer.js', import.meta.url), { workerData, execArgv: [] });
      writer.postMessage(port, [port as MessagePort]);
    },
  };
}
