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

class BusyCounter extends Counter {
  override compute(): Outcome {
    spin();
    return super.compute();
  }
}

class BusySum extends Sum {
  override compute(ctx: ExecutionContext): void {
    spin();
    super.compute(ctx);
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
    let { out } = graph.op(BusyCounter, 'source', size);
    for (let index = 2; index < OPERATORS; index++) {
      const stage = graph.op(Busy, `busy${index}`);
      graph.addFlow(out, stage.in);
      out = stage.out;
    }
    graph.addFlow(out, graph.op(BusySum, 'sink', sum).in);
    const plan = compile(graph);
    return watch(plan, (observers, attach) =>
      nsEach(size * OPERATORS, async () => {
        const session = runAsync(plan, { observers });
        attach?.(session);
        return { state: await session.wait(), ...sum };
      }),
    );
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
  size: { full: 40_000, quick: 6000 },
  repeats: { full: 5, quick: 1 },
  contenders: {
    unobserved: contender((_, time) => time([])),
    timings: contender((plan, time) => time([measureTimings(plan).observer])),
    'inspector open': contender(withPage),
    trace: contender(withTrace),
  },
  targets: [within('inspector open', 1.05, 'unobserved')],
} satisfies Row;
