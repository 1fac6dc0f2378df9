import {
  Contract,
  Input,
  ms,
  Operator,
  type Outcome,
  Output,
  onReady,
  previous,
  t,
} from '@hsdk/graph';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import type { Checksum } from '../../workloads/checksum.ts';
import { Counter, Stage, Sum } from '../../workloads/integers.ts';
import { pipeline } from '../../workloads/pipeline.ts';

class Increment extends Stage {
  compute(): Outcome {
    return this.out.emit(this.in.receiveData().unwrap() + 1);
  }
}

/** Does the work of a `Counter` and a `Sum`, on the integer that comes back. */
class Head extends Operator {
  readonly back = new Input(t.i32);
  readonly out = new Output(t.i32);
  private readonly period = ms(1);

  constructor(
    private readonly count: number,
    private readonly sum: Checksum,
  ) {
    super();
  }

  override contract(): Contract {
    return new Contract()
      .trigger(onReady())
      .input(this.back, previous(0))
      .completeAfter(this.count);
  }

  compute(): Outcome {
    const index = this.back.receiveData().unwrap();
    this.sum.add(index + 1, index * this.period);
    return this.out.emit(index, index * this.period);
  }
}

function loop(size: number): Promise<Trial> {
  const work = pipeline((graph, sum) => {
    const head = graph.op(Head, 'head', size, sum);
    const relay = graph.op(Increment, 'relay');
    graph.addFlow(head.out, relay.in);
    graph.addFlow(relay.out, head.back, { feedback: true });
  });
  return nsEach(size, work);
}

function line(size: number): Promise<Trial> {
  const work = pipeline((graph, sum) => {
    const relay = graph.op(Increment, 'relay');
    graph.addFlow(graph.op(Counter, 'source', size).out, relay.in);
    graph.addFlow(relay.out, graph.op(Sum, 'sink', sum).in);
  });
  return nsEach(size, work);
}

export default {
  work: 'a trip round a loop of two operators in lock-step, beside two direct hand-offs',
  unit: 'ns a trip',
  size: { full: 3_000_000, quick: 600_000 },
  contenders: { 'hsdk loop': loop, 'hsdk line': line },
  targets: [within('hsdk loop', 3, 'hsdk line')],
} satisfies Row;
