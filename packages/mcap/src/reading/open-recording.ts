import { logDiagnostics } from '@hsdk/diagnostics';
import type { PayloadType, Sample } from '@hsdk/graph';
import { Tag } from '../format/entries.ts';
import { Recording } from './recording.ts';

/** A sample, as its output emitted it. */
export interface RecordedSample extends Sample<unknown> {
  /** The output, as `operator.port`. */
  readonly port: string;
  /** Its clock's stamp of time 0; add the capture time for nanoseconds since 1970. */
  readonly epochNs: bigint;
}

/** What a recording holds, apart from its schedule. */
export interface RecordingView {
  /** The version of its format. */
  readonly version: number;
  /** The `json()` of the plan that ran. */
  readonly plan: string;
  /** The outputs whose samples it holds. */
  readonly ports: ReadonlyMap<string, PayloadType>;
  /** The parameters that were set after `loadGraph`, sensitive ones apart, for `setParamsByPath`. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** Reads the whole file, and says whether it is neither cut nor damaged. */
  isWhole(): boolean;
  /** Reads the samples in the order that they were written. A cut file gives a warning at its end. */
  samples(): Generator<RecordedSample, void>;
}

/** Opens a recording without its pipeline. Throws `RuntimeError` for a file that is none. */
export function openRecording(file: string | URL): RecordingView {
  const recording = new Recording(file);
  const { version, plan, outputs } = recording.manifest;
  return {
    version,
    plan,
    ports: new Map(Array.from(recording.topics, ([id, { type }]) => [outputs[id].path, type])),
    settings: recording.settings(),
    isWhole(): boolean {
      for (const _ of recording.chunks());
      return recording.damage === undefined;
    },
    samples: () => samplesOf(recording),
  };
}

function* samplesOf(recording: Recording): Generator<RecordedSample, void> {
  const { manifest } = recording;
  const epochs = manifest.operators.map(() => 0n);
  const sequences = manifest.outputs.map(() => 0);
  for (const entry of recording.chunks()) {
    while (entry.next()) {
      const { tag, subject } = entry;
      if (tag === Tag.Epoch) epochs[subject] = entry.i64(0);
      if (tag !== Tag.Sample) continue;
      const { path, operator } = manifest.outputs[subject];
      yield {
        port: path,
        data: recording.valueAt(entry),
        captureTime: entry.captureTime,
        sequence: sequences[subject]++,
        epochNs: epochs[operator],
      };
    }
  }
  if (recording.damage) logDiagnostics([recording.damage]);
}
