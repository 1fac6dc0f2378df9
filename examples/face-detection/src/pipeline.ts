import { join } from 'node:path';
import { Graph, RealtimeClock, seconds } from '@hsdk/graph';
import { onnxModel } from '@hsdk/onnx';
import {
  DecodeSsd,
  DrawDetections,
  NormalizeImage,
  probeStream,
  probeVideo,
  VideoFile,
  VideoStream,
  VideoWriter,
} from '@hsdk/video';
import { FaceLog } from './face-log.ts';

/** What to read and where to write. */
export interface FaceDetectionArgs {
  /** A file, a camera (`/dev/video0`) or a URL. */
  readonly source: string;
  /** UltraFace's version-RFB-320.onnx. */
  readonly model: string;
  /** The folder for faces.mp4 and faces.jsonl. */
  readonly out: string;
  readonly overwrite?: boolean;
  /** The score that a face must exceed; 0.7 unless given. */
  readonly threshold?: number;
  /** Keeps a file's own pace, as with a camera or URL, and lets the model skip frames. */
  readonly live?: boolean;
  /** What a damaged file does at its end; `'fail'` unless given. */
  readonly onDamage?: 'fail' | 'warn';
}

/** The files that a run writes. */
export function outputPaths(folder: string): { video: string; log: string } {
  return { video: join(folder, 'faces.mp4'), log: join(folder, 'faces.jsonl') };
}

/** Video, through the model, back onto the video. */
export default async function faceDetection(args: FaceDetectionArgs): Promise<Graph> {
  const { source, model, onDamage, overwrite = false, threshold = 0.7 } = args;
  const camera = source.includes('://') || source.startsWith('/dev/video');
  const live = camera || args.live === true;
  const video = await (camera ? probeStream({ source }) : probeVideo(source));
  const paths = outputPaths(args.out);
  const graph = new Graph('face-detection', { defaultClock: new RealtimeClock() });

  const frames = camera
    ? graph.op(VideoStream, 'source', { ...video, source })
    : graph.op(VideoFile, 'source', { ...video, path: source, pace: live, onDamage });
  const input = { from: video, width: 320, height: 240, mean: 127, std: 128 };
  const prepare = graph.op(NormalizeImage, 'prepare', input);
  const detect = graph.op(onnxModel({ model }), 'detect');
  const pick = graph.op(DecodeSsd, 'pick', { input, labels: ['face'], threshold, maxIou: 0.3 });
  // Offline a frame waits for its own faces. Live it takes the newest, and waits for nothing.
  const draw = graph.op(DrawDetections, 'draw', live ? { ...video, maxAge: seconds(1) } : video);
  const write = graph.op(VideoWriter, 'write', { ...video, path: paths.video, overwrite });
  const log = graph.op(FaceLog, 'log', paths.log, video, overwrite);

  graph.addFlow(frames.out, prepare.in);
  // Live, a mailbox: a busy model goes on with the newest frame.
  graph.addFlow(
    prepare.out,
    detect.inputs.input,
    live ? { queuePolicy: 'dropOldest', queueDepth: 1 } : {},
  );
  graph.addFlow(detect.outputs.scores, pick.scores);
  graph.addFlow(detect.outputs.boxes, pick.boxes);
  graph.addFlow(frames.out, draw.image);
  graph.addFlow(pick.out, draw.detections);
  graph.addFlow(draw.out, write.in);
  graph.addFlow(pick.out, log.faces);

  // onnxruntime holds its thread while a model runs, and live frames must not wait for that.
  if (live) graph.partition('model', [detect, pick]);
  return graph;
}
