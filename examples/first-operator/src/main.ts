// An operator is a class with ports as fields and a compute() method.
import { compile } from '@hsdk/compile';
import { Graph, hz, Input, Operator, type Outcome, Output, SimulatedClock, t } from '@hsdk/graph';
import { callback, fromIterable } from '@hsdk/operators';
import { run } from '@hsdk/runtime';

class Smooth extends Operator {
  readonly raw = new Input(t.f64);
  readonly smoothed = new Output(t.f64);
  // Each run builds its own instance, so state in fields always starts afresh.
  private level: number | undefined;

  constructor(private readonly gain: number) {
    super();
  }

  // With no contract, this runs once for each sample.
  compute(): Outcome {
    const reading = this.raw.receiveData().unwrap();
    this.level ??= reading;
    this.level += this.gain * (reading - this.level);
    // What is emitted inherits the reading's capture time.
    return this.smoothed.emit(this.level);
  }
}

const Sensor = fromIterable(t.f64, [20, 20, 28, 28, 28], { rate: hz(10) });
const Print = callback(t.f64, (level, ctx) =>
  console.log(`${ctx.activationTime / 1e6} ms: ${level}`),
);

// Simulated time jumps from one event to the next. A RealtimeClock would take 400 ms over this.
const graph = new Graph('thermometer', { defaultClock: new SimulatedClock() });
const sensor = graph.op(Sensor, 'sensor');
const smooth = graph.op(Smooth, 'smooth', 0.5);
const print = graph.op(Print, 'print');
graph.addFlow(sensor.out, smooth.raw);
graph.addFlow(smooth.smoothed, print.in);

process.exitCode = await run(compile(graph));
