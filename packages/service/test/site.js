import { setTimeout } from 'node:timers/promises';
import {
  Contract,
  Graph,
  Input,
  ms,
  ns,
  Operator,
  Output,
  onAligned,
  onClock,
  RealtimeClock,
  t,
} from '@hsdk/graph';

const [SILENT, AWAITING, BLOCKING, AWAY, THROWING] = [0, 1, 2, 3, 4];

export default function site({ switches, onWorker, sensors = 0 }) {
  class Sensor extends Operator {
    a = new Output(t.u32);
    b = new Output(t.u32);
    contract() {
      return new Contract().trigger(onClock({ period: ms(10) }));
    }
    isConnected() {
      return !switches[AWAY];
    }
    compute() {
      this.a.emit(424_242_424).unwrap();
      if (!switches[SILENT]) this.b.emit(424_242_424).unwrap();
    }
  }

  class Join extends Operator {
    a = new Input(t.u32);
    b = new Input(t.u32);
    contract() {
      return new Contract()
        .trigger(onAligned({ ports: [this.a, this.b], window: ns(0) }))
        .restartOnFailure({ attempts: Infinity, backoff: ms(0) });
    }
    async compute() {
      if (switches[THROWING]) throw new Error('bad sample');
      while (switches[AWAITING]) await setTimeout(10);
      while (switches[BLOCKING]) Atomics.wait(switches, BLOCKING, 1, 10);
    }
  }

  const graph = new Graph('a "site"', { defaultClock: new RealtimeClock() });
  const [sensor, join] = [graph.op(Sensor, 'sensor'), graph.op(Join, 'join')];
  for (const port of ['a', 'b'])
    graph.addFlow(sensor[port], join[port], { queueDepth: 4, queuePolicy: 'dropOldest' });
  for (let i = 0; i < sensors; i++) graph.op(Sensor, `sensor${i}`);
  if (onWorker) graph.partition('worker', [join]);
  return graph;
}
