import { Fault } from '../model/fault.ts';
import { replay } from '../model/replay.ts';
import type { Run } from '../model/run.ts';
import type { Case } from './cases.ts';
import { describeRun } from './describe.ts';
import { record } from './record.ts';
import { checkTwins } from './twins.ts';

/** Runs a case, checks the run against the model and a second run against it, and gives the run. */
export async function trial(test: Case): Promise<Run> {
  const { ranks, queued } = test.twin;
  const names = test.graph.map((_, index) => `op${index}`);
  const run = await record(test, { names, directHandOff: true, counted: true });
  try {
    replay(test.graph, test.clock, run);
    if (test.clock !== 'simulated') return run;
    const renamed = names.map((name, index) => (ranks ? `r${ranks[index]}${name}` : name));
    const twin = await record(test, { names: renamed, directHandOff: !queued, counted: false });
    // When a stop from outside gets its turn depends on the wall clock.
    checkTwins(run, twin, ranks !== undefined || queued || test.stop?.outside === true);
    return run;
  } catch (error) {
    if (error instanceof Fault) error.story = () => describeRun(run, error.entry);
    throw error;
  }
}
