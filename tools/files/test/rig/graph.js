import { csvSink } from '@hsdk/csv';
import {
  Contract,
  Graph,
  hz,
  Input,
  ms,
  Operator,
  Output,
  onClock,
  onTimer,
  RealtimeClock,
} from '@hsdk/graph';
import { imageType, VideoWriter } from '@hsdk/video';

const size = { width: 64, height: 64 };
const Frame = imageType(size);

/** Emits `count` frames as a file does, or goes on as a sensor does if `live`. */
class Frames extends Operator {
  out = new Output(Frame);
  emitted = 0;

  constructor(options) {
    super();
    this.options = options;
  }

  contract() {
    return new Contract().trigger(this.options.live ? onClock({ rate: hz(200) }) : onTimer());
  }

  inputFiles() {
    return this.options.reads ?? [];
  }

  start(ctx) {
    if (!this.options.live) ctx.wakeAfter(0);
  }

  compute(ctx) {
    const { count = 5, live, failAt, announceAt } = this.options;
    if (this.emitted === failAt) throw new Error('the sensor broke');
    if (this.emitted === announceAt) console.error('under way');
    const frame = this.out.allocateTensor().unwrap();
    // Not one colour, so that a video has some size.
    for (let i = 0; i < frame.data.length; i++) frame.data[i] = (i * i * (this.emitted + 1)) >> 5;
    this.out.emit(frame).unwrap();
    if (++this.emitted === count && !live) ctx.complete();
    else if (!live) ctx.wakeAfter(ms(5));
  }
}

/** It is downstream, and last by name, so the writers have started when it fails. */
class FailsToStart extends Operator {
  in = new Input(Frame);

  start() {
    throw new Error('no device');
  }

  compute() {}
}

/** Frames into a CSV sink or a video writer for each of `paths`, or into nothing. */
export default function build({ sink, paths = [], overwrite, threads, outputOptions, ...source }) {
  const graph = new Graph('files', { defaultClock: new RealtimeClock() });
  const frames = graph.op(Frames, 'frames', source);
  const columns = { text: () => 'x'.repeat(999), last: () => 12345 };
  const writers = (sink ? paths : []).map((path, index) =>
    sink === 'csv'
      ? graph.op(csvSink(Frame), `writer${index}`, { path, overwrite, columns })
      : graph.op(VideoWriter, `writer${index}`, { ...size, path, overwrite, outputOptions }),
  );
  for (const writer of writers) graph.addFlow(frames.out, writer.in);
  if (source.failsToStart) graph.addFlow(frames.out, graph.op(FailsToStart, 'zLast').in);
  // With no sink, it is the source that has a worker.
  if (threads) graph.partition('far', [writers.at(-1) ?? frames]);
  return graph;
}
