// The writer's thread: it drains every lane into one file.
import {
  type MessagePort,
  parentPort,
  receiveMessageOnPort,
  workerData,
} from 'node:worker_threads';
import { RuntimeError } from '@hsdk/diagnostics';
import { type OutputFile, type OutputOptions, openOutput } from '@hsdk/files';
import type { RunEnd } from '@hsdk/runtime';
import { EntryCursor } from '../format/entries.ts';
import { ChunkFile } from './chunk-file.ts';
import { BLOCK_START, type Destination, type FromWriter, type ToWriter } from './protocol.ts';
import { Transcriber } from './transcriber.ts';

/** How long an entry may wait in memory. */
const FLUSH_MS = 200;

const { path, overwrite } = workerData as Destination;
const options: OutputOptions = {
  overwrite,
  keepExtension: true,
  overwriteOption: 'overwrite: true (--overwrite)',
  tokens: { exists: 'RECORDING_FILE_EXISTS', failed: 'RECORDING_WRITE_FAILED' },
};
const parent = parentPort as MessagePort;
/** Each lane's port, with the place reached in its open block. */
const lanes = new Map<MessagePort, EntryCursor | undefined>();
/** How the run ended, as each lane that has closed saw it. */
const ends = new Set<RunEnd>();
let file: OutputFile | undefined;
let transcriber: Transcriber | undefined;
let failure: FromWriter | undefined;

const ticker = setInterval(() => {
  for (const port of lanes.keys()) drain(port);
  attempt(() => transcriber?.flush());
}, FLUSH_MS);

parent.on('message', (port: MessagePort) => {
  lanes.set(port, undefined);
  if (failure) port.postMessage(failure);
  port.on('close', () => close(port, 'incomplete'));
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
      const { inputs, stopping } = message;
      const isStopping = (): boolean => Atomics.load(stopping, 0) === 1;
      file ??= openOutput(path, { ...options, inputs, isStopping });
      transcriber ??= new Transcriber(new ChunkFile(file), message.manifest);
      transcriber.addTopics(message.topics);
      transcriber.flush();
    });
    port.postMessage({ kind: 'opened' } satisfies FromWriter);
  } else if (message.kind === 'block') {
    drain(port);
    if (lanes.get(port)) port.postMessage({ kind: 'freed' } satisfies FromWriter);
    lanes.set(port, new EntryCursor(new Uint8Array(message.block), BLOCK_START));
  } else {
    close(port, message.end);
  }
}

function drain(port: MessagePort): void {
  const cursor = lanes.get(port);
  if (cursor === undefined) return;
  const committed = Atomics.load(new Int32Array(cursor.bytes.buffer, 0, 1), 0);
  attempt(() => transcriber?.transcribe(cursor, committed));
}

/** A lane whose thread has died is closed too, and keeps what it had committed. */
function close(port: MessagePort, end: RunEnd): void {
  if (!lanes.has(port)) return;
  ends.add(end);
  drain(port);
  if (lanes.size === 1) {
    endFile(port);
    clearInterval(ticker);
    parent.close();
  }
  lanes.delete(port);
  port.close();
}

/** Only the whole recording of a complete run replaces an earlier file. */
function endFile(port: MessagePort): void {
  if (ends.has('notStarted')) file?.discard();
  else attempt(() => transcriber?.end(!ends.has('incomplete')));
  if (!ends.has('incomplete')) attempt(() => file?.commitSync());
  const notice = file?.keep();
  if (notice !== undefined) port.postMessage({ kind: 'kept', notice } satisfies FromWriter);
}

/** After a failure nothing more is written, so that the file ends with what is whole. */
function attempt(write: () => void): void {
  if (failure) return;
  try {
    write();
  } catch (error) {
    failure = describe(error as Error);
    for (const port of lanes.keys()) port.postMessage(failure);
  }
}

function describe(error: Error): FromWriter {
  if (error instanceof RuntimeError && error.token !== undefined) {
    const { code, token } = error;
    return { kind: 'failed', code, token, message: error.message.slice(`${token}: `.length) };
  }
  const message = `${path} cannot be written: ${error.message}`;
  return { kind: 'failed', code: 'Failure', token: 'RECORDING_WRITE_FAILED', message };
}
