// Joins each range with the odometry of its own moment, although the two came by different topics.
import {
  Contract,
  exact,
  Graph,
  hz,
  Input,
  Operator,
  Output,
  onWindow,
  RealtimeClock,
  seconds,
  skip,
} from '@hsdk/graph';
import { Approach, type Args, Reading, uriOf } from './topics.ts';

class PlaceWall extends Operator {
  readonly range = new Input(Reading);
  readonly odometry = new Input(Reading);
  readonly approach = new Output(Approach);

  override contract(): Contract {
    return new Contract()
      .trigger(onWindow({ anchor: this.range, maxWait: seconds(10) }))
      .input(this.odometry, exact())
      .onMissing(this.odometry, skip());
  }

  compute(): void {
    const gap = this.range.receiveData().unwrap().metres;
    const travelled = this.odometry.receiveData().unwrap().metres;
    this.approach.emit({ wall: travelled + gap, gap }).unwrap();
  }
}

export default function fusion(args: Args): Graph {
  const graph = new Graph('fusion', { defaultClock: new RealtimeClock() });
  const place = graph.op(PlaceWall, 'place');
  for (const [name, rate] of [
    ['odometry', hz(200)],
    ['range', hz(10)],
  ] as const) {
    graph.addFlow(graph.importTopic(uriOf(args, name), Reading, { name, rate }), place[name]);
  }
  graph.addFlow(
    place.approach,
    graph.exportTopic(uriOf(args, 'approach'), Approach, { name: 'approach' }),
  );
  return graph;
}
