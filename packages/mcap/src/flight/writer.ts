// The thread of a flight recorder's writer.
import { workerData } from 'node:worker_threads';
import { QueueReader } from '../recording/queue-reader.ts';
import type { FlightSettings, Report, SaveRequest } from './protocol.ts';
import { FlightSink } from './sink.ts';

const settings = workerData as FlightSettings;
const { port } = settings;
const report = (message: Report): void => port.postMessage(message);
const sink = new FlightSink(settings, report);
const queues = new QueueReader(settings.folder, sink);

port.on('message', async ({ id, reason }: SaveRequest) => {
  queues.catchUp();
  report({ kind: 'answer', id, path: await sink.save(reason) });
});
port.unref();
