import { compile, type ExecutionPlan } from '@hsdk/compile';
import { type ExecutionContext, Graph, type Outcome, RealtimeClock } from '@hsdk/graph';
import { type ObserverSpec, type RunSession, runAsync } from '@hsdk/runtime';
import { nsEach } from '../harness/meters.ts';
import type { Contender, Skipped, Trial } from '../harness/row.ts';
import { Busy, spin } from './busy.ts';
import { Checksum } from './checksum.ts';
import { Counter, Sum } from './integers.ts';

const OPERATORS = 10;
/** The messages in a lap of half a second. */
const LAP = 5000;

/** The metric for the end of a run. */
export const STEADY = 'in the last second';

class BusyCounter extends Counter {
  override compute(): Outcome {
    spin();
    return super.compute();
  }
}

class BusySum extends Sum {
  private count = 0;

  constructor(
    sum: Checksum,
    private readonly lap: () => void,
  ) {
    super(sum);
  }

  override compute(ctx: ExecutionContext): void {
    spin();
    super.compute(ctx);
    if (this.count++ % LAP === 0) this.lap();
  }
}

/** Times one run. */
export type Time = (
  observers: ObserverSpec[],
  attach?: (session: RunSession) => void,
) => Promise<Trial>;

/** A chain of ten busy operators, which `watch` runs under its observers. */
export function watchedChain(
  watch: (plan: ExecutionPlan, time: Time) => Promise<Trial | Skipped>,
): Contender {
  return (size) => {
    const graph = new Graph('bench', { defaultClock: new RealtimeClock() });
    const sum = new Checksum();
    const lapsMs: number[] = [];
    const lap = (): void => void lapsMs.push(performance.now());
    let { out } = graph.op(BusyCounter, 'source', size);
    for (let index = 2; index < OPERATORS; index++) {
      const stage = graph.op(Busy, `busy${index}`);
      graph.addFlow(out, stage.in);
      out = stage.out;
    }
    graph.addFlow(out, graph.op(BusySum, 'sink', sum, lap).in);
    const plan = compile(graph);
    return watch(plan, async (observers, attach) => {
      const whole = await nsEach(size * OPERATORS, async () => {
        const session = runAsync(plan, { observers });
        attach?.(session);
        return { state: await session.wait(), ...sum };
      });
      // The last two laps, once V8 has optimized the observer and the page has drawn its graph.
      const last = lapsMs.slice(-3);
      const steadyNs =
        ((last[last.length - 1] - last[0]) * 1e6) / ((last.length - 1) * LAP * OPERATORS);
      return { ...whole, metrics: { [STEADY]: steadyNs } };
    });
  };
}
