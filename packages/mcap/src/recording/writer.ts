// The writer's thread: it drains every queue into one file.

import { workerData } from 'node:worker_threads';
import { type OutputFile, type OutputOptions, openOutput } from '@hsdk/files';
import { tokens } from '../tokens.ts';
import { EntryWriter } from './entry-writer.ts';
import type { Destination } from './protocol.ts';
import { QueueReader } from './queue-reader.ts';
import { RecordingFile } from './recording-file.ts';

const { path, overwrite } = workerData as Destination;
const options: OutputOptions = {
  overwrite,
  keepExtension: true,
  overwriteOption: 'overwrite: true (--overwrite)',
  tokens: { exists: tokens.RECORDING_FILE_EXISTS, failed: tokens.RECORDING_WRITE_FAILED },
};
let file: OutputFile | undefined;
let entryWriter: EntryWriter | undefined;

new QueueReader(path, {
  open({ manifest, topics, inputs, stopping }) {
    const isStopping = (): boolean => Atomics.load(stopping, 0) === 1;
    file ??= openOutput(path, { ...options, inputs, isStopping });
    entryWriter ??= new EntryWriter(new RecordingFile(file), manifest);
    entryWriter.addTopics(topics);
    entryWriter.flush();
  },
  addEntries: (entry, limit) => entryWriter?.addEntries(entry, limit),
  flush: () => entryWriter?.flush(),
  // Only the whole recording of a complete run replaces an earlier file.
  end(end) {
    if (end !== 'notStarted') entryWriter?.end(end === 'complete');
    if (end === 'complete') file?.commitSync();
  },
  release(end) {
    if (end === 'notStarted') file?.discard();
    return file?.keep();
  },
});
