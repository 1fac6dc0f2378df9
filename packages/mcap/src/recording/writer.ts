// The writer's thread: it drains every lane into one file.

import { workerData } from 'node:worker_threads';
import { type OutputFile, type OutputOptions, openOutput } from '@hsdk/files';
import { tokens } from '../tokens.ts';
import { ChunkFile } from './chunk-file.ts';
import type { Destination } from './protocol.ts';
import { LaneServer } from './serve-lanes.ts';
import { Transcriber } from './transcriber.ts';

const { path, overwrite } = workerData as Destination;
const options: OutputOptions = {
  overwrite,
  keepExtension: true,
  overwriteOption: 'overwrite: true (--overwrite)',
  tokens: { exists: tokens.RECORDING_FILE_EXISTS, failed: tokens.RECORDING_WRITE_FAILED },
};
let file: OutputFile | undefined;
let transcriber: Transcriber | undefined;

new LaneServer(path, {
  open({ manifest, topics, inputs, stopping }) {
    const isStopping = (): boolean => Atomics.load(stopping, 0) === 1;
    file ??= openOutput(path, { ...options, inputs, isStopping });
    transcriber ??= new Transcriber(new ChunkFile(file), manifest);
    transcriber.addTopics(topics);
    transcriber.flush();
  },
  transcribe: (entry, limit) => transcriber?.transcribe(entry, limit),
  flush: () => transcriber?.flush(),
  // Only the whole recording of a complete run replaces an earlier file.
  end(end) {
    if (end !== 'notStarted') transcriber?.end(end === 'complete');
    if (end === 'complete') file?.commitSync();
  },
  release(end) {
    if (end === 'notStarted') file?.discard();
    return file?.keep();
  },
});
