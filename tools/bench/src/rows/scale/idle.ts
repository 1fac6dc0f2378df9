import {
  Contract,
  type ExecutionContext,
  ms,
  Operator,
  Output,
  onClock,
  onTimer,
  SimulatedClock,
  seconds,
  t,
} from '@hsdk/graph';
import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { type Checksum, checksumOf } from '../../workloads/checksum.ts';
import { Sum } from '../../workloads/integers.ts';
import { pipeline } from '../../workloads/pipeline.ts';

/** Reports its first and last tick, so that starting and stopping the others is left out. */
class Ticker extends Operator {
  constructor(
    private readonly ticks: number,
    private readonly sum: Checksum,
    private readonly mark: () => void,
  ) {
    super();
  }

  override contract(): Contract {
    return new Contract().trigger(onClock({ period: ms(1) }));
  }

  compute(ctx: ExecutionContext): void {
    const { sum } = this;
    if (sum.count === 0) this.mark();
    sum.add(1, ctx.activationTime);
    if (sum.count < this.ticks) return;
    this.mark();
    ctx.requestCompletion();
  }
}

/** Waits for a time that the run never reaches. */
class Sleeper extends Operator {
  readonly out = new Output(t.i32);

  override contract(): Contract {
    return new Contract().trigger(onTimer());
  }

  override start(ctx: ExecutionContext): void {
    ctx.wakeAfter(seconds(1e6));
  }

  compute(): void {
    throw new Error('an idle operator ran');
  }
}

function among(idle: number): Contender {
  return async (size) => {
    const marks: number[] = [];
    const result = await pipeline((graph, sum) => {
      graph.op(Ticker, 'ticker', size, sum, () => marks.push(performance.now()));
      for (let index = 0; index < idle / 2; index++) {
        const { out } = graph.op(Sleeper, `sleeper${index}`);
        graph.addFlow(out, graph.op(Sum, `waiter${index}`, sum).in);
      }
    }, new SimulatedClock())();
    return { figure: ((marks[1] - marks[0]) * 1e6) / size, result };
  };
}

export default {
  work: 'onClock on simulated time, beside operators that wait on timers and on inputs',
  unit: 'ns a tick',
  size: { full: 5_000_000, quick: 2_000_000 },
  repeats: { full: 5, quick: 1 },
  contenders: { alone: among(0), 'among 10,000': among(10_000) },
  expected: (size) => checksumOf(size, (sum, index) => sum.add(1, index * ms(1))),
  targets: [within('among 10,000', 1.5, 'alone')],
} satisfies Row;
