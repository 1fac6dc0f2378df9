// The other process of a row on topics. Its one argument says what it is to do.
import { once } from 'node:events';
import { connect as connectSocket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { serialize } from 'node:v8';
import { Input, Operator } from '@hsdk/graph';
import { ipc } from '@hsdk/ipc';
import { publish } from '@hsdk/runtime/topics';
import { connect } from '@nats-io/transport-node';
import { Produce } from '../payloads/operators.ts';
import { type PayloadName, payloadNamed } from '../payloads/table.ts';
import { stamp } from '../threads/frames.ts';
import { Sample, scratchSample } from '../threads/sample.ts';
import { structBatches, valueBatches } from './batches.ts';
import { Answer, CpuShare, FULL_HD_BYTES, numberOn } from './frames.ts';
import { frameType, Numbers, type Place, Step, startGraph } from './graphs.ts';

/** What the other process is to do. */
export interface Job extends Place {
  readonly role: keyof typeof roles;
  readonly count: number;
  readonly bytes?: number;
  readonly lossy?: boolean;
  readonly payload?: PayloadName;
}

/** How many messages a peer sends before it waits for them to have left. */
const BURST = { structs: 1000, frames: 3, batches: 4 };

/** The client writes only when it is given a turn, and one burst is sent while the next is made. */
async function publishAll<T>(
  uri: string,
  batches: Iterable<T>,
  encode: (batch: T) => Uint8Array | string,
): Promise<void> {
  const connection = await connect({ servers: new URL(uri).host });
  let flushed = Promise.resolve();
  let sent = 0;
  for (const batch of batches) {
    connection.publish('bench', encode(batch));
    if (++sent % BURST.batches !== 0) continue;
    const earlier = flushed;
    flushed = connection.flush();
    await earlier;
  }
  await connection.drain();
}

/** Sleeps on each sample, and tells the row when it begins and when it has finished. */
class Sleeper extends Operator {
  readonly in = new Input(Sample);

  async compute(): Promise<void> {
    const { index } = this.in.receiveData().unwrap();
    process.send?.({ began: index });
    await sleep(20);
    process.send?.({ finished: index });
  }
}

const roles = {
  export({ count, bytes, lossy, uri, directory }: Job): void {
    startGraph('peer', { uri, directory }, (graph) => {
      const { out } = graph.op(Numbers, 'numbers', count, bytes);
      graph.addFlow(out, graph.exportTopic(uri, out.type, { name: 'topic' }), {
        queuePolicy: lossy ? 'dropOldest' : 'blocking',
      });
    });
  },

  exportPayload({ count, payload, uri, directory }: Job): void {
    startGraph('peer', { uri, directory }, (graph) => {
      const { out } = graph.op(Produce, 'produce', payload as PayloadName, count);
      graph.addFlow(out, graph.exportTopic(uri, out.type, { name: 'topic' }));
    });
  },

  async clientPayload({ count, payload, uri, directory }: Job): Promise<void> {
    const { type, make } = payloadNamed(payload);
    const topic = await publish(uri, type, { transports: [ipc({ directory })] });
    for (let index = 0; index < count; index++) await topic.send(make(index));
    await topic.end();
  },

  async sendPayload({ count, payload }: Job): Promise<void> {
    const { make, share } = payloadNamed(payload);
    const burst = Math.ceil(share * BURST.structs);
    for (let index = 0; index < count; index++) {
      if ((index + 1) % burst !== 0) process.send?.(make(index));
      else await new Promise((sent) => process.send?.(make(index), sent));
    }
  },

  async publishPayload({ count, payload, uri }: Job): Promise<void> {
    const { make, share, binary } = payloadNamed(payload);
    const burst = Math.ceil(share * BURST.structs);
    const connection = await connect({ servers: new URL(uri).host });
    for (let index = 0; index < count; index++) {
      connection.publish('bench', binary ? serialize(make(index)) : JSON.stringify(make(index)));
      if ((index + 1) % burst === 0) await connection.flush();
    }
    await connection.drain();
  },

  async sendBatches({ count, payload }: Job): Promise<void> {
    for (const batch of valueBatches(payload, count))
      await new Promise((sent) => process.send?.(batch, sent));
  },

  async publishBatches({ count, payload, uri }: Job): Promise<void> {
    const encode = payloadNamed(payload).binary ? serialize : JSON.stringify;
    await publishAll(uri, valueBatches(payload, count), (batch) => encode(batch));
  },

  async publishStructBatches({ count, uri }: Job): Promise<void> {
    await publishAll(uri, structBatches(count), (bytes) => bytes);
  },

  async writeStructBatches({ count, directory }: Job): Promise<void> {
    const socket = connectSocket(`${directory}/bare.sock`);
    for (const bytes of structBatches(count)) if (!socket.write(bytes)) await once(socket, 'drain');
    socket.end();
  },

  member(place: Job): void {
    startGraph('peer', place, (graph) => {
      const topic = graph.importTopic(place.uri, Sample, { name: 'topic', group: 'sleepers' });
      graph.addFlow(topic, graph.op(Sleeper, 'sleeper').in);
    });
  },

  reflect(place: Job): void {
    startGraph('peer', place, (graph) => {
      const step = graph.op(Step, 'step', Sample, (sample: Sample) => sample);
      graph.addFlow(graph.importTopic(`${place.uri}.ping`, Sample, { name: 'ping' }), step.in);
      graph.addFlow(step.out, graph.exportTopic(`${place.uri}.pong`, Sample, { name: 'pong' }));
    });
  },

  answerFrames(place: Job): void {
    startGraph('peer', place, (graph) => {
      const answer = graph.op(Answer, 'answer', place.bytes ?? 0, (number: number) => number);
      const { type } = answer.out;
      graph.addFlow(graph.importTopic(`${place.uri}.ping`, type, { name: 'ping' }), answer.in);
      graph.addFlow(answer.out, graph.exportTopic(`${place.uri}.pong`, type, { name: 'pong' }));
    });
  },

  async watchFrames(job: Job): Promise<void> {
    const [share, type] = [new CpuShare(job.count), frameType(FULL_HD_BYTES)];
    const look = ({ data }: { data: Uint8Array }): undefined => void share.note(numberOn(data));
    process.send?.('running');
    await startGraph('peer', job, (graph) => {
      const step = graph.op(Step, 'step', type, look);
      graph.addFlow(graph.importTopic(job.uri, type, { name: 'topic' }), step.in);
    }).wait();
    process.send?.(share);
  },

  watchNumbers({ count }: Job): void {
    const share = new CpuShare(count);
    process.on('message', (number: number) => {
      share.note(number);
      if (number === count - 1) process.send?.(share);
    });
    process.send?.('running');
  },

  async send({ count, bytes }: Job): Promise<void> {
    const sample = scratchSample();
    const frame = new Uint8Array(bytes ?? 0);
    const burst = bytes ? BURST.frames : BURST.structs;
    for (let index = 0; index < count; index++) {
      if (bytes) stamp(frame, index);
      else sample.index = index;
      const message = bytes ? frame : sample;
      if ((index + 1) % burst === 0) await new Promise((sent) => process.send?.(message, sent));
      else process.send?.(message);
    }
  },

  sendBack(): void {
    process.on('message', (message) => process.send?.(message));
  },

  writeBack({ directory }: Job): void {
    const socket = connectSocket(`${directory}/bare.sock`);
    socket.on('data', (bytes) => socket.write(bytes));
  },

  async publish({ count, uri }: Job): Promise<void> {
    const { host, pathname } = new URL(uri);
    const subject = pathname.slice(1);
    const connection = await connect({ servers: host });
    for (let index = 0; index < count; index++) {
      // The client keeps the bytes until it next writes, so each message needs its own.
      const bytes = Buffer.allocUnsafe(Sample.codec.bytes).fill(0);
      bytes.writeDoubleLE(index);
      connection.publish(subject, bytes);
      if ((index + 1) % BURST.structs === 0) await connection.flush();
    }
    await connection.drain();
  },
};

const job: Job = JSON.parse(process.argv[2]);
await roles[job.role](job);
