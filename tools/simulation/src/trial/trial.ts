import { check, Fault } from '../model/fault.ts';
import { checkLoops } from '../model/loops.ts';
import { TOO_SHORT } from '../model/losses.ts';
import { replay } from '../model/replay.ts';
import type { Run } from '../model/run.ts';
import { checkThreads } from '../model/threads/check.ts';
import { type Case, hasThreads } from './cases.ts';
import { describeRun } from './describe.ts';
import { record } from './record.ts';
import { checkTwins } from './twins.ts';

/** How often the advice on one input's depth may have to be followed. */
const MAX_ADVICE = 4;

/** Runs a case again, with other names and hand-offs, and compares the two runs. */
async function repeat(test: Case, run: Run): Promise<void> {
  // Which event is the run's nth depends on the order of unrelated operators.
  const isOrderly = !test.restarts?.some(({ outside }) => outside);
  const { ranks, queued } = isOrderly ? test.twin : { ranks: undefined, queued: false };
  const names = run.names.map((name, index) => (ranks ? `r${ranks[index]}${name}` : name));
  const twin = await record(test, { names, directHandOff: !queued, counted: false });
  checkTwins(run, twin, ranks !== undefined || queued || test.stop?.outside === true);
}

function hasLoops({ graph }: Case): boolean {
  return graph.some(({ flows }) => flows.some(({ feedback }) => feedback));
}

/** Runs a case, and checks the run against the model and a second run against it. */
async function examine(test: Case): Promise<Run> {
  const threaded = hasThreads(test);
  const names = test.graph.map((_, index) => `op${index}`);
  const run = await record(test, { names, directHandOff: true, counted: !threaded });
  try {
    if (hasLoops(test)) checkLoops(test.graph, run, threaded);
    else if (threaded) checkThreads(test.graph, run);
    else replay(test.graph, test.clock, run);
    if (test.clock === 'simulated') await repeat(test, run);
    return run;
  } catch (error) {
    if (error instanceof Fault) error.story = () => describeRun(run, error.entry);
    throw error;
  }
}

/** The depths, by input, that a run which failed for lack of them says to set. */
export function adviceOf({ diagnostics, inputs }: Run): Map<string, number> {
  const errors = diagnostics.filter((it) => it.token === TOO_SHORT && it.severity === 'error');
  return new Map(errors.map((it) => [inputs[Number(it.source?.input)].path, Number(it.required)]));
}

/** The same case with other depths. */
export function withDepths(test: Case, depths: ReadonlyMap<string, number>): Case {
  const graph = test.graph.map((operator, index) => ({
    ...operator,
    flows: operator.flows.map((flow, port) => {
      const queueDepth = depths.get(`op${index}.in[${port}]`);
      return queueDepth === undefined ? flow : { ...flow, queueDepth };
    }),
  }));
  return { ...test, graph };
}

/** Checks a case, and gives its run. If that fails for lack of depth, its advice must mend it. */
export async function trial(test: Case): Promise<Run> {
  const first = await examine(test);
  if (hasLoops(test)) return first;
  const advised: string[] = [];
  let mended = test;
  for (let advice = adviceOf(first); advice.size > 0; advice = adviceOf(await examine(mended))) {
    for (const [path, depth] of advice) {
      advised.push(path);
      const times = advised.filter((it) => it === path).length;
      check(times <= MAX_ADVICE, () => `${path} is advised a depth of ${depth}, at try ${times}`);
    }
    mended = withDepths(mended, advice);
  }
  return first;
}
