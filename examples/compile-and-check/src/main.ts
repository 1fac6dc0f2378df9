import { compile, diffPlans } from '@hsdk/compile';
import { formatDiagnostics, type Result } from '@hsdk/diagnostics';
import {
  Contract,
  drainAll,
  Graph,
  hz,
  Input,
  Operator,
  Output,
  onClock,
  onEach,
  RealtimeClock,
  t,
} from '@hsdk/graph';

class Counter extends Operator {
  readonly count = new Output(t.u32);
  private ticks = 0;

  constructor(private readonly perSecond: number) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onClock({ rate: hz(this.perSecond) }));
  }

  compute(): Result {
    return this.count.emit(this.ticks++);
  }
}

class Fusion extends Operator {
  readonly frame = new Input(t.u32);
  readonly imu = new Input(t.u32);
  readonly samples = new Output(t.u32);

  override contract(): Contract {
    return new Contract().trigger(onEach(this.frame)).input(this.imu, drainAll());
  }

  compute(): Result {
    return this.samples.emit(this.imu.receiveBatch().unwrap().length);
  }
}

function rig(imuHz?: number): Graph {
  const graph = new Graph('rig', { defaultClock: new RealtimeClock() });
  const fusion = graph.op(Fusion, 'fusion');
  graph.addFlow(graph.op(Counter, 'camera', 60).count, fusion.frame);
  if (imuHz !== undefined) graph.addFlow(graph.op(Counter, 'imu', imuHz).count, fusion.imu);
  return graph;
}

// A bad graph does not throw: its plan lists every problem.
const rejected = compile(rig());
console.log(formatDiagnostics(rejected.diagnostics(), rejected.graph()));

// The robotics profile accepts this graph, because rates size its queues and none is a guess.
const plan = compile(rig(1000), { profile: 'robotics' }).requireNoErrors();
console.log(`\nplan ${plan.digest().slice(0, 12)}`);
for (const { path, depth, evidence } of plan.graph().inputs) {
  console.log(`${path}: depth ${depth} for ${evidence.rateHz} Hz`);
}

// Keep json() under version control to see what a later change does to the plan.
console.log('\nwith a 2 kHz IMU');
for (const { text } of diffPlans(plan.json(), compile(rig(2000)))) console.log(text);
