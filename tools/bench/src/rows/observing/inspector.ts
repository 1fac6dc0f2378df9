import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile, type ExecutionPlan } from '@hsdk/compile';
import { type ExecutionContext, Graph, type Outcome, RealtimeClock } from '@hsdk/graph';
import { measureTimings, openInspector, openTrace } from '@hsdk/inspector';
import { type ObserverSpec, type RunSession, runAsync } from '@hsdk/runtime';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row, Skipped, Trial } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { Busy, spin } from '../../workloads/busy.ts';
import { Checksum } from '../../workloads/checksum.ts';
import { Counter, Sum } from '../../workloads/integers.ts';
import { openPage } from '../../workloads/page.ts';

const OPERATORS = 10;
/** The messages in a lap of half a second. */
const LAP = 5000;

const STEADY = 'in the last second';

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
type Time = (observers: ObserverSpec[], attach?: (session: RunSession) => void) => Promise<Trial>;

function contender(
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

async function withPage(plan: ExecutionPlan, time: Time): Promise<Trial | Skipped> {
  await using inspector = await openInspector(plan);
  await using page = await openPage(`${inspector.url}#4`, 'bench · hsdk inspector');
  if (page === undefined) return { skipped: 'chromium is not on the PATH' };
  return await time([inspector.observer], inspector.attach);
}

async function withTrace(plan: ExecutionPlan, time: Time): Promise<Trial> {
  const folder = mkdtempSync(join(tmpdir(), 'hsdk-trace-'));
  try {
    using trace = openTrace(plan, join(folder, 'trace.json'));
    return await time([trace.observer]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export default {
  work: 'a chain of ten operators that each spin for 10 µs; the page is in Chromium, with an operator selected',
  unit: 'ns an operator',
  size: { full: 30_001, quick: 10_001 },
  repeats: { full: 1, quick: 1 },
  contenders: {
    unobserved: contender((_, time) => time([])),
    timings: contender((plan, time) => time([measureTimings(plan).observer])),
    'inspector open': contender(withPage),
    trace: contender(withTrace),
  },
  targets: [
    within('inspector open', 1.05, 'unobserved'),
    {
      label: `the same, ${STEADY}`,
      value: (figures) => figures('inspector open', STEADY) / figures('unobserved', STEADY),
      atMost: 1.05,
    },
  ],
} satisfies Row;
