import type { Result } from '@hsdk/diagnostics';
import {
  Contract,
  Graph,
  Input,
  Operator,
  Output,
  onClock,
  RealtimeClock,
  seconds,
  t,
} from '@hsdk/graph';

class Hourly extends Operator {
  readonly out = new Output(t.i32);

  override contract(): Contract {
    return new Contract().trigger(onClock({ period: seconds(3600) }));
  }

  compute(): Result {
    return this.out.emit(1);
  }
}

class Listen extends Operator {
  readonly in = new Input(t.i32);

  compute(): void {}
}

export default ({ workers }: { workers: number }): Graph => {
  const graph = new Graph('quiet', { defaultClock: new RealtimeClock() });
  const hourly = graph.op(Hourly, 'hourly');
  for (let index = 0; index < Math.max(workers, 1); index++) {
    const listen = graph.op(Listen, `listen${index}`);
    graph.addFlow(hourly.out, listen.in);
    if (workers > 0) graph.partition(`worker${index}`, [listen]);
  }
  return graph;
};
