// The other end of each `postMessage` contender.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { payloadNamed } from '../payloads/table.ts';
import { nowUs } from './harness.ts';
import { Meter } from './meter.ts';
import type { Sample } from './sample.ts';

const port = parentPort as MessagePort;
const { role, count, results, latencies, payload } = workerData;
const meter = new Meter(count, results);

const roles: Record<string, (message: never) => void> = {
  count(sample: Sample) {
    if (meter.add(sample.index)) port.postMessage('done');
  },
  produce() {
    const { make } = payloadNamed(payload);
    for (let index = 0; index < count; index++) port.postMessage(make(index));
  },
  echo: (sample: Sample) => port.postMessage(sample),
  time(sample: Sample) {
    latencies[sample.index] = nowUs() - sample.sentUs;
    if (meter.add(sample.index)) port.postMessage('done');
  },
  // The buffer goes back to be used again, as a pool's slot does.
  giveBack(data: Uint8Array<ArrayBuffer>) {
    meter.add(data[0] + data[data.length - 1]);
    port.postMessage(data, [data.buffer]);
  },
  acknowledge(data: Uint8Array) {
    meter.add(data[0] + data[data.length - 1]);
    port.postMessage(0);
  },
};

port.on('message', roles[role] as (message: unknown) => void);
port.postMessage('ready');
