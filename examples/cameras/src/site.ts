import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Graph, RealtimeClock, seconds, t } from '@hsdk/graph';
import { onnxModel } from '@hsdk/onnx';
import { map } from '@hsdk/operators';
import * as video from '@hsdk/video';

/** The cameras to watch, and where the clips go. */
export interface SiteArgs {
  /** A URL, a device or a file for each camera, by its name. */
  readonly sources: Readonly<Record<string, string>>;
  /** UltraFace's version-RFB-320.onnx. */
  readonly model: string;
  readonly out: string;
}

/** The size to which every camera is scaled. It is given, so a camera may be down at the start. */
const size = { width: 768, height: 432 };
const input = { from: size, width: 320, height: 240, mean: 127, std: 128 };
const decoding = { input, labels: ['face'], threshold: 0.7, maxIou: 0.3 };
const AnyFace = map(video.Detections, t.bool, (faces) => faces.length > 0);

/** Finds and tracks faces on every camera, shows them live, and keeps a clip round each. */
export default function site({ sources, model, out }: SiteArgs): Graph {
  const graph = new Graph('cameras', { defaultClock: new RealtimeClock() });
  const names = Object.keys(sources);
  const replicas = Math.min(availableParallelism(), 4);
  const Model = onnxModel({ model, threads: 1 });
  const detect = graph.replicate(Model, 'detect', { replicas, streams: names.length });
  const streams = names.map((name) => ({ ...size, name }));
  const view = graph.op(video.LiveView, 'view', { streams });

  for (const [i, name] of names.entries()) {
    const source = sources[name];
    const live = source.includes('://') || source.startsWith('/dev/');
    const camera = live
      ? graph.op(video.VideoStream, `${name}-camera`, { ...size, source, reconnect: true })
      : graph.op(video.VideoFile, `${name}-file`, { ...size, path: source, pace: false });
    const prepare = graph.op(video.NormalizeImage, `${name}-prepare`, input);
    const decode = graph.op(video.DecodeSsd, `${name}-decode`, decoding);
    const track = graph.op(video.TrackDetections, `${name}-track`);
    // A file's frame waits for its own faces. A camera's takes the newest, and waits for nothing.
    const overlay = live ? { ...size, maxAge: seconds(1) } : size;
    const draw = graph.op(video.DrawDetections, `${name}-draw`, overlay);
    const seen = graph.op(AnyFace, `${name}-seen`);
    const clips = { folder: join(out, name), before: seconds(3), after: seconds(3), maxBytes: 1e9 };
    const record = graph.op(video.VideoRecorder, name, { ...size, clips });

    graph.addFlow(camera.out, prepare.in);
    // Live, a busy model goes on with each camera's newest frame.
    const mailbox = live ? ({ queuePolicy: 'dropOldest', queueDepth: 1 } as const) : {};
    graph.addFlow(prepare.out, detect.inputs.input[i], mailbox);
    graph.addFlow(detect.outputs.scores[i], decode.scores);
    graph.addFlow(detect.outputs.boxes[i], decode.boxes);
    graph.addFlow(decode.out, track.in);
    graph.addFlow(camera.out, draw.image);
    graph.addFlow(track.out, draw.detections);
    graph.addFlow(draw.out, view.in[i]);
    graph.addFlow(draw.out, record.in);
    graph.addFlow(track.out, seen.in);
    graph.addFlow(seen.out, record.event);
  }
  return graph;
}
