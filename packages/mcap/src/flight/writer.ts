// The thread of a flight recorder's writer.
import { workerData } from 'node:worker_threads';
import { LaneServer } from '../recording/serve-lanes.ts';
import type { FlightSettings, Report, SaveRequest } from './protocol.ts';
import { FlightStore } from './store.ts';

const settings = workerData as FlightSettings;
const { port } = settings;
const report = (message: Report): void => port.postMessage(message);
const store = new FlightStore(settings, report);
const lanes = new LaneServer(settings.folder, store);

port.on('message', async ({ id, reason }: SaveRequest) => {
  lanes.catchUp();
  report({ kind: 'answer', id, path: await store.save(reason) });
});
port.unref();
