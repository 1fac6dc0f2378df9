// Chooses a speed from which the rover could still stop a metre short of the wall.
import { Graph, Input, Operator, RealtimeClock } from '@hsdk/graph';
import { Approach, type Args, uriOf } from './topics.ts';

const BRAKING = 4;

class LimitSpeed extends Operator {
  readonly approach = new Input(Approach);

  compute(): void {
    const { wall, gap } = this.approach.receiveData().unwrap();
    const limit = Math.sqrt(2 * BRAKING * Math.max(0, gap - 1));
    console.log(
      `wall at ${wall.toFixed(2)} m, ${gap.toFixed(2)} m ahead: at most ${limit.toFixed(1)} m/s`,
    );
  }
}

export default function control(args: Args): Graph {
  const graph = new Graph('control', { defaultClock: new RealtimeClock() });
  const approach = graph.importTopic(uriOf(args, 'approach'), Approach, { name: 'approach' });
  graph.addFlow(approach, graph.op(LimitSpeed, 'limit').approach);
  return graph;
}
