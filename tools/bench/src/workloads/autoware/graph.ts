import {
  Contract,
  Graph,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onAnyInput,
  onClock,
  RealtimeClock,
  t,
} from '@hsdk/graph';
import { type Logs, Measures } from './measures.ts';
import { hotPath, nodes } from './nodes.ts';
import { MESSAGE_LENGTH, Work } from './work.ts';

const Message = t.tensor({ dtype: 'f64', shape: [MESSAGE_LENGTH] });

class AutowareNode extends Operator {
  readonly inputs: Input<typeof Message>[];
  readonly out = new Output(Message);
  private readonly work: Work;

  constructor(
    private readonly nodeName: string,
    private readonly measures: Measures,
  ) {
    super();
    this.inputs = nodes[nodeName].inputs.map(() => new Input(Message));
    this.work = new Work(nodeName, measures);
  }

  override contract(): Contract {
    const spec = nodes[this.nodeName];
    if (!('periodMs' in spec)) return new Contract().trigger(onAnyInput());
    const contract = new Contract()
      .trigger(onClock({ period: ms(spec.periodMs) }))
      .completeAfter(this.measures.ticksOf(spec.periodMs));
    const latest = latestWithin({ maxAge: ms(5 * spec.periodMs) });
    return this.inputs.reduce((it, input) => it.input(input, latest), contract);
  }

  compute(): void {
    const { inputs, work, out } = this;
    for (let index = 0; index < inputs.length; index++) {
      const sample = inputs[index].selectedSample();
      if (sample.ok) work.take(index, sample.value.data.data);
    }
    if (!(work.isDue || 'periodMs' in nodes[this.nodeName])) return;
    const loan = out.allocateTensor().unwrap();
    work.make(loan.data);
    out.emit(loan).unwrap();
  }
}

export default ({ logs, hasWorker }: { logs: Logs; hasWorker: boolean }): Graph => {
  const graph = new Graph('autoware', { defaultClock: new RealtimeClock() });
  const measures = new Measures(logs);
  const names = Object.keys(nodes);
  const handles = Object.fromEntries(
    names.map((name) => [name, graph.op(AutowareNode, name, name, measures)]),
  );
  for (const [name, { kind, inputs }] of Object.entries(nodes)) {
    // As in the reference system, a node that falls behind gets only the newest sample.
    const flow = {
      queuePolicy: 'dropOldest',
      ...(kind !== 'cyclic' && { queueDepth: 1 }),
    } as const;
    for (const [index, topic] of inputs.entries())
      graph.addFlow(handles[topic].out, handles[name].inputs[index], flow);
  }
  if (hasWorker)
    graph.partition(
      'lidar',
      Object.keys(hotPath).map((name) => handles[name]),
    );
  return graph;
};
