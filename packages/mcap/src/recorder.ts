import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { checkOptions } from '@hsdk/graph/add-on';
import type { ObserverSpec } from '@hsdk/runtime';
import {
  type FlightRecorder,
  type FlightRecorderOptions,
  flightRecorder,
} from './flight/recorder.ts';
import { connectQueues } from './recording/connect.ts';
import type { Destination } from './recording/protocol.ts';

/** Options of {@link recorder}. */
export interface RecorderOptions {
  /** The outputs whose samples are written, as `operator.port`. Unless given, those of the sources. */
  readonly ports?: readonly string[];
  /** Whether a file that is there already is replaced once the run has completed. */
  readonly overwrite?: boolean;
}

/** A flight recorder: an observer that keeps a run's recent past in a folder, and saves it as MCAP files. */
export function recorder(folder: string | URL, options: FlightRecorderOptions): FlightRecorder;
/** An observer that records a run to an MCAP file: `run(plan, { observers: [recorder('a.mcap')] })`. */
export function recorder(file: string | URL, options?: RecorderOptions): ObserverSpec;
export function recorder(
  place: string | URL,
  options: RecorderOptions & Partial<FlightRecorderOptions> = {},
): ObserverSpec {
  const path = place instanceof URL ? fileURLToPath(place) : resolve(place);
  if (options?.keepLast !== undefined)
    return flightRecorder(path, options as FlightRecorderOptions);
  checkOptions('recorder()', options, ['ports', 'overwrite', 'keepLast']);
  const workerData: Destination = { path, overwrite: options.overwrite === true };
  const writer = new URL('./recording/writer.js', import.meta.url);
  return {
    url: new URL('./recording/observer.js', import.meta.url),
    options: { ports: options.ports },
    onMessage: connectQueues(() => new Worker(writer, { workerData, execArgv: [] })),
  };
}
