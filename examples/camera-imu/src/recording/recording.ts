import { CsvStamps, csvSource } from '@hsdk/csv';
import type { Graph } from '@hsdk/graph';
import type { Sensors } from '../fusion.ts';
import { Imu, Quaternion } from '../payloads.ts';
import { framesFile, imuFile, type Recording, truthFile } from './layout.ts';

/** Adds a source for each file of a recording. They need a simulated or playback clock. */
export function addRecording(graph: Graph, recording: Recording): Sensors {
  const { truth } = recording;
  return {
    frames: graph.op(CsvStamps, 'camera', framesFile(recording)).out,
    imu: graph.op(csvSource(Imu), 'imu', imuFile(recording)).out,
    truth:
      truth === undefined
        ? undefined
        : graph.op(csvSource(Quaternion), 'truth', truthFile(recording)).out,
  };
}
