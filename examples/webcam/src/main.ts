import { compile } from '@hsdk/compile';
import { Graph, RealtimeClock, seconds } from '@hsdk/graph';
import { onnxModel } from '@hsdk/onnx';
import { callback } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';
import {
  DecodeSsd,
  Detections,
  DrawDetections,
  NormalizeImage,
  TrackDetections,
} from '@hsdk/video';
import { CanvasSink, Webcam } from '@hsdk/video/browser';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const status = document.querySelector('output') as HTMLOutputElement;

const response = await fetch('version-RFB-320.onnx');
const model = new Uint8Array(await response.arrayBuffer());
const video = { width: 640, height: 360 };
const input = { from: video, width: 320, height: 240, mean: 127, std: 128 };
const List = callback(Detections, (faces) => {
  status.value = `Faces: ${faces.map(({ trackId }) => `#${trackId}`).join(' ') || 'none'}`;
});

const graph = new Graph('webcam', { defaultClock: new RealtimeClock() });
const camera = graph.op(Webcam, 'camera', video);
const prepare = graph.op(NormalizeImage, 'prepare', input);
const detect = graph.op(onnxModel({ model }), 'detect');
const decode = graph.op(DecodeSsd, 'decode', { input, labels: ['face'], maxIou: 0.3 });
const track = graph.op(TrackDetections, 'track', { maxAge: seconds(2) });
const draw = graph.op(DrawDetections, 'draw', { ...video, color: [0, 255, 0], maxAge: seconds(2) });

// A busy model goes on with the newest frame.
graph.addFlow(camera.out, prepare.in, { queuePolicy: 'dropOldest', queueDepth: 1 });
graph.addFlow(prepare.out, detect.inputs.input);
graph.addFlow(detect.outputs.scores, decode.scores);
graph.addFlow(detect.outputs.boxes, decode.boxes);
graph.addFlow(decode.out, track.in);
graph.addFlow(track.out, graph.op(List, 'list').in);
graph.addFlow(track.out, draw.detections);
graph.addFlow(camera.out, draw.image);
graph.addFlow(draw.out, graph.op(CanvasSink, 'show', { ...video, canvas }).in);

const session = runAsync(compile(graph));
document.querySelector('button')?.addEventListener('click', () => session.requestStop());
status.value = `The run has ${await session.wait()}`;
