import {
  Contract,
  type ExecutionContext,
  Graph,
  hz,
  Input,
  Operator,
  Output,
  onClock,
  Param,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { z } from 'zod';

/** Stands in for a sensor: a slow wave with a ripple on it, read 20 times a second. */
class Thermometer extends Operator {
  readonly celsius = new Output(t.f64);

  constructor(private readonly readings: number) {
    super();
  }

  override contract() {
    return new Contract().trigger(onClock({ rate: hz(20) })).completeAfter(this.readings);
  }

  compute(ctx: ExecutionContext) {
    const seconds = ctx.activationTime / 1e9;
    return this.celsius.emit(21 + Math.sin(seconds) + 0.3 * Math.sin(40 * seconds));
  }
}

/** A low-pass filter. With no contract, it runs once for each sample. */
export class Smooth extends Operator {
  readonly in = new Input(t.f64);
  readonly out = new Output(t.f64);
  readonly weight = new Param(z.number().gt(0).max(1), {
    default: 0.5,
    mutable: 'runtime',
    description: 'how much a new sample counts',
  });
  private mean: number | undefined;

  compute() {
    const value = this.in.receiveData().unwrap();
    this.mean ??= value;
    this.mean += this.weight.value * (value - this.mean);
    return this.out.emit(this.mean);
  }
}

/** Prints every tenth sample. */
class Print extends Operator {
  readonly in = new Input(t.f64);

  compute() {
    const { data, sequence } = this.in.receive().unwrap();
    if (sequence % 10 === 0) console.log(`${data.toFixed(2)} °C`);
  }
}

/** `hsdk run pipeline.ts --arg readings=200` calls this with `{ readings: 200 }`. */
export default function pipeline({ readings = 60 }: { readings?: number } = {}) {
  const graph = new Graph('thermometer', { defaultClock: new RealtimeClock() });
  const sensor = graph.op(Thermometer, 'sensor', readings);
  const smooth = graph.op(Smooth, 'smooth');
  const print = graph.op(Print, 'print');
  graph.addFlow(sensor.celsius, smooth.in);
  graph.addFlow(smooth.out, print.in);
  return graph;
}
