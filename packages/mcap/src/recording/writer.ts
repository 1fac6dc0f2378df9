// The writer's thread: it drains every lane into one file.
import {
  type MessagePort,
  parentPort,
  receiveMessageOnPort,
  workerData,
} from 'node:worker_threads';
import { EntryCursor } from '../format/entries.ts';
import { ChunkFile } from './chunk-file.ts';
import { BLOCK_START, type Destination, type FromWriter, type ToWriter } from './protocol.ts';
import { Transcriber } from './transcriber.ts';

/** How long an entry may wait in memory. */
const FLUSH_MS = 200;

const destination = workerData as Destination;
const parent = parentPort as MessagePort;
/** Each lane's port, with the place reached in its open block. */
const lanes = new Map<MessagePort, EntryCursor | undefined>();
let transcriber: Transcriber | undefined;
let failure: FromWriter | undefined;

const ticker = setInterval(() => {
  for (const port of lanes.keys()) drain(port);
  attempt(() => transcriber?.flush());
}, FLUSH_MS);

parent.on('message', (port: MessagePort) => {
  lanes.set(port, undefined);
  if (failure) port.postMessage(failure);
  port.on('close', () => close(port));
  port.on('message', (message: ToWriter) => {
    hear(port, message);
    for (const other of lanes.keys()) if (other !== port) giveTurn(other);
  });
});

/**
 * Node stays with a port for as long as it has messages, so a busy lane would keep the others, and
 * the ticker, waiting. Their entries would then lag in the file, and a replay would hold all between.
 */
function giveTurn(port: MessagePort): void {
  const waiting = receiveMessageOnPort(port);
  if (waiting) hear(port, waiting.message);
  drain(port);
}

function hear(port: MessagePort, message: ToWriter): void {
  if (message.kind === 'open') {
    attempt(() => {
      transcriber ??= new Transcriber(new ChunkFile(destination), message.manifest);
      transcriber.addTopics(message.topics);
      transcriber.flush();
    });
    port.postMessage({ kind: 'opened' } satisfies FromWriter);
  } else if (message.kind === 'block') {
    drain(port);
    if (lanes.get(port)) port.postMessage({ kind: 'freed' } satisfies FromWriter);
    lanes.set(port, new EntryCursor(new Uint8Array(message.block), BLOCK_START));
  } else {
    close(port);
  }
}

function drain(port: MessagePort): void {
  const cursor = lanes.get(port);
  if (cursor === undefined) return;
  const committed = Atomics.load(new Int32Array(cursor.bytes.buffer, 0, 1), 0);
  attempt(() => transcriber?.transcribe(cursor, committed));
}

/** A lane whose thread has died is closed too, and keeps what it had committed. */
function close(port: MessagePort): void {
  if (!lanes.has(port)) return;
  drain(port);
  if (lanes.size === 1) {
    attempt(() => transcriber?.end());
    clearInterval(ticker);
    parent.close();
  }
  lanes.delete(port);
  port.close();
}

/** After a failure nothing more is written, so that the file ends with what is whole. */
function attempt(write: () => void): void {
  if (failure) return;
  try {
    write();
  } catch (error) {
    failure = describe(error as NodeJS.ErrnoException);
    for (const port of lanes.keys()) port.postMessage(failure);
  }
}

function describe(error: NodeJS.ErrnoException): FromWriter {
  const { path } = destination;
  if (error.code === 'EEXIST') {
    const message = `${path} is there already`;
    return { kind: 'failed', code: 'DuplicateName', token: 'RECORDING_FILE_EXISTS', message };
  }
  const message = `${path} cannot be written: ${error.message}`;
  return { kind: 'failed', code: 'Failure', token: 'RECORDING_WRITE_FAILED', message };
}
