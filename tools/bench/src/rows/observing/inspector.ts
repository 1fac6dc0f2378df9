import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ExecutionPlan } from '@hsdk/compile';
import { measureTimings, openInspector, openTrace } from '@hsdk/inspector';
import type { Row, Skipped, Trial } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { openPage } from '../../workloads/page.ts';
import { STEADY, type Time, watchedChain } from '../../workloads/watched-chain.ts';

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
    unobserved: watchedChain((_, time) => time([])),
    timings: watchedChain((plan, time) => time([measureTimings(plan).observer])),
    'inspector open': watchedChain(withPage),
    trace: watchedChain(withTrace),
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
