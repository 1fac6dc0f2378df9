// A program on the five core packages, for a bundler to build.
import { compile } from '@hsdk/compile';
import { fail, setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import {
  Contract,
  Graph,
  hz,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onClock,
  onEach,
  RealtimeClock,
  SimulatedClock,
  t,
} from '@hsdk/graph';
import { run, runAsync } from '@hsdk/runtime';
import { createTensor } from '@hsdk/tensor';

const Pose = t.struct('Pose', { x: t.f32, wheels: t.array(t.i32, 2) });
const Scan = t.tensor({ dtype: 'f32', shape: [2] });
const Note = t.message('Note');

class Sensors extends Operator {
  pose = new Output(Pose);
  scan = new Output(Scan);
  index = 0;
  contract() {
    return new Contract().trigger(onClock({ rate: hz(1000) })).completeAfter(50);
  }
  compute() {
    const index = this.index++;
    const loan = this.scan.allocateTensor().unwrap();
    loan.data.set(createTensor('f32', [2], Float32Array.of(index, 1)).data);
    this.pose.emit({ x: index / 2, wheels: [index, 2] }).unwrap();
    return this.scan.emit(loan);
  }
}

class Place extends Operator {
  scan = new Input(Scan);
  pose = new Input(Pose);
  out = new Output(Note);
  contract() {
    return new Contract()
      .trigger(onEach(this.scan))
      .input(this.pose, latestWithin({ maxAge: ms(1) }));
  }
  compute() {
    const { x, wheels } = this.pose.receiveData().unwrap();
    return this.out.emit({ value: this.scan.receiveData().unwrap().data[0] + x + wheels[1] });
  }
}

class Take extends Operator {
  in = new Input(Note);
  constructor(take) {
    super();
    this.take = take;
  }
  async compute() {
    return this.take(this.in.receiveData().unwrap().value);
  }
}

function planOf(defaultClock, take) {
  const graph = new Graph('bundled', { defaultClock });
  const sensors = graph.op(Sensors, 'sensors');
  const place = graph.op(Place, 'place');
  graph.addFlow(sensors.scan, place.scan);
  graph.addFlow(sensors.pose, place.pose);
  graph.addFlow(place.out, graph.op(Take, 'take', take).in);
  return compile(graph);
}

async function total(clock) {
  let sum = 0;
  const plan = planOf(clock, (value) => {
    sum += value;
  });
  return [await run(plan), sum];
}

async function failure() {
  setAutomaticDiagnosticLoggingEnabled(false);
  const session = runAsync(planOf(new SimulatedClock(), () => fail('Failure', 'no')));
  return [await session.wait(), session.diagnostics()[0].token];
}

function canEvaluate() {
  try {
    return new Function('return true')();
  } catch {
    return false;
  }
}

async function main() {
  return {
    simulated: await total(new SimulatedClock()),
    realtime: await total(new RealtimeClock()),
    failure: await failure(),
    canEvaluate: canEvaluate(),
  };
}

globalThis.outcome = main();
