import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile, type ExecutionPlan } from '@hsdk/compile';
import { Graph, type Outcome, RealtimeClock } from '@hsdk/graph';
import { measureTimings, openInspector, openTrace } from '@hsdk/inspector';
import { type ObserverSpec, type RunSession, runAsync } from '@hsdk/runtime';
import { chromium } from 'playwright-core';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row, Skipped, Trial } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { Checksum } from '../../workloads/checksum.ts';
import { Counter, Stage, Sum } from '../../workloads/integers.ts';

const STAGES = 8;
const WORK_MS = 0.01;

class Busy extends Stage {
  compute(): Outcome {
    const endMs = performance.now() + WORK_MS;
    while (performance.now() < endMs);
    return this.out.emit(this.in.receiveData().unwrap() + 1);
  }
}

/** Times one run. What watching the source and the sink costs is charged to the busy operators too. */
type Time = (observers: ObserverSpec[], attach?: (session: RunSession) => void) => Promise<Trial>;

function contender(
  watch: (plan: ExecutionPlan, time: Time) => Promise<Trial | Skipped>,
): Contender {
  return (size) => {
    const graph = new Graph('bench', { defaultClock: new RealtimeClock() });
    const sum = new Checksum();
    let { out } = graph.op(Counter, 'source', size);
    for (let index = 0; index < STAGES; index++) {
      const stage = graph.op(Busy, `busy${index}`);
      graph.addFlow(out, stage.in);
      out = stage.out;
    }
    graph.addFlow(out, graph.op(Sum, 'sink', sum).in);
    const plan = compile(graph);
    return watch(plan, (observers, attach) =>
      nsEach(size * STAGES, async () => {
        const session = runAsync(plan, { observers });
        attach?.(session);
        return { state: await session.wait(), ...sum };
      }),
    );
  };
}

async function withPage(plan: ExecutionPlan, time: Time): Promise<Trial | Skipped> {
  const executablePath = spawnSync('which', ['chromium'], { encoding: 'utf8' }).stdout?.trim();
  if (!executablePath) return { skipped: 'chromium is not on the PATH' };
  await using browser = await chromium.launch({ executablePath });
  await using inspector = await openInspector(plan);
  const page = await browser.newPage();
  await page.goto(`${inspector.url}#4`);
  const trial = await time([inspector.observer], inspector.attach);
  await page.locator('.plot').waitFor();
  return trial;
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
  work: 'a source, eight operators that each spin for 10 µs, a sink; the page is in Chromium, with an operator selected',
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
