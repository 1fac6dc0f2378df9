import { Fault } from '../model/fault.ts';
import { replay } from '../model/replay.ts';
import type { Run } from '../model/run.ts';
import { checkThreads } from '../model/threads/check.ts';
import { type Case, hasThreads } from './cases.ts';
import { describeRun } from './describe.ts';
import { record } from './record.ts';
import { checkTwins } from './twins.ts';

/** Runs a case again, with other names and hand-offs, and compares the two runs. */
async function repeat(test: Case, run: Run): Promise<void> {
  // Which event is the run's nth depends on the order of unrelated operators.
  const isOrderly = !test.restarts?.some(({ outside }) => outside);
  const { ranks, queued } = isOrderly ? test.twin : { ranks: undefined, queued: false };
  const names = run.names.map((name, index) => (ranks ? `r${ranks[index]}${name}` : name));
  const twin = await record(test, { names, directHandOff: !queued, counted: false });
  checkTwins(run, twin, ranks !== undefined || queued || test.stop?.outside === true);
}

/** Runs a case, checks the run against the model and a second run against it, and gives the run. */
export async function trial(test: Case): Promise<Run> {
  const threaded = hasThreads(test);
  const names = test.graph.map((_, index) => `op${index}`);
  const run = await record(test, { names, directHandOff: true, counted: !threaded });
  try {
    if (threaded) checkThreads(test.graph, run);
    else replay(test.graph, test.clock, run);
    if (test.clock === 'simulated') await repeat(test, run);
    return run;
  } catch (error) {
    if (error instanceof Fault) error.story = () => describeRun(run, error.entry);
    throw error;
  }
}
