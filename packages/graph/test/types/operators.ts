import {
  type Emitted,
  Graph,
  Input,
  Operator,
  Output,
  Param,
  type PayloadType,
  type Received,
  t,
} from '@hsdk/graph';
import * as v from 'valibot';
import { z } from 'zod';
import { graph, relay, same } from './support.ts';

class Mixer extends Operator {
  readonly tracks = [new Input(t.f32), new Input(t.f32)];
  readonly sides = { left: new Output(t.f32), peak: new Output(t.u8) };
  readonly monitor?: Output<typeof t.f32>;
  readonly gain = new Param(z.number(), { default: 1 });
  readonly level = new Param(v.pipe(v.string(), v.transform(Number)));
  compute() {
    same<typeof this.level.value, number>();
  }
}

const mixer = graph.op(Mixer, 'mixer');
graph.addFlow(mixer.sides.left, mixer.tracks[1]);
for (const track of mixer.tracks) graph.addFlow(relay(t.f32).out, track);
if (mixer.monitor) graph.addFlow(mixer.monitor, mixer.tracks[0]);
// @ts-expect-error each port of a record keeps its type
graph.addFlow(mixer.sides.peak, mixer.tracks[0]);
// @ts-expect-error a misspelt key
mixer.sides.lfet;

graph.setParams(mixer, { gain: 2, level: '3' });
// @ts-expect-error a wrong value
graph.setParams(mixer, { gain: '2' });
// @ts-expect-error the schema's input is what is set
graph.setParams(mixer, { level: 3 });
// @ts-expect-error a misspelt name
graph.setParams(mixer, { gian: 2 });
// @ts-expect-error an operator with no parameters
graph.setParams(relay(t.u8), { gain: 2 });
// @ts-expect-error a wrong default
new Param(z.number(), { default: '1' });

function map<A extends PayloadType, B extends PayloadType>(
  from: A,
  to: B,
  convert: (value: Received<A>) => Emitted<B>,
) {
  return class extends Operator {
    readonly in = new Input(from);
    readonly out = new Output(to);
    compute() {
      return this.out.emit(convert(this.in.receiveData().unwrap()));
    }
  };
}

const format = graph.op(
  map(t.f32, t.string, (value) => value.toFixed()),
  'format',
);
graph.addFlow(mixer.sides.left, format.in);
// @ts-expect-error the factory's types reach the handle
graph.addFlow(format.out, mixer.tracks[0]);

export function chain<P extends PayloadType>(type: P) {
  graph.addFlow(relay(type).out, relay(type).in);
}

class Studio extends Graph {
  readonly in = new Input(t.f32);
  readonly out = new Output(t.f32);
  constructor(readonly options: { tracks: number }) {
    super();
  }
  override compose() {
    const inner = this.op(Mixer, 'mixer');
    this.exportInput(this.in, inner.tracks[0]);
    this.exportOutput(this.out, inner.sides.left);
    // @ts-expect-error another payload
    this.exportOutput(this.out, inner.sides.peak);
    // @ts-expect-error another direction
    this.exportInput(this.in, inner.sides.left);
  }
}

const studio = graph.embed(Studio, 'studio', { tracks: 2 });
graph.addFlow(studio.out, format.in);
graph.bindClock(studio, 'time', graph.importClock('time'));
// @ts-expect-error a misspelt option
graph.embed(Studio, 'studio', { tracks: 2, trakcs: 2 });
// @ts-expect-error an operator imports no clock
graph.bindClock(mixer, 'time', graph.importClock('time'));
// @ts-expect-error a graph is no operator
graph.op(Studio, 'studio', { tracks: 2 });
