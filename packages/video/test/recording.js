// Records ten frames a second for ever. Prints their count once, 2.5 s after the first is on disk.
import { readdirSync } from 'node:fs';
import { compile } from '@hsdk/compile';
import { Contract, Graph, hz, Operator, Output, onClock, RealtimeClock } from '@hsdk/graph';
import { run } from '@hsdk/runtime';
import { imageType, VideoRecorder } from '@hsdk/video';

const size = { width: 64, height: 48 };
const folder = process.argv[2];

class Camera extends Operator {
  out = new Output(imageType(size));
  count = 0;
  sinceFile = 0;

  contract() {
    return new Contract().trigger(onClock({ rate: hz(10) }));
  }

  compute() {
    this.count++;
    if (readdirSync(folder).length > 0 && ++this.sinceFile === 25) console.log(`${this.count}`);
    return this.out.emit(this.out.allocateTensor().unwrap());
  }
}

const graph = new Graph('recording', { defaultClock: new RealtimeClock() });
const recorder = graph.op(VideoRecorder, 'door', {
  ...size,
  continuous: { folder, maxBytes: 1e9 },
});
graph.addFlow(graph.op(Camera, 'camera').out, recorder.in);
await run(compile(graph));
