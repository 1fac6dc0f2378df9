import { compile } from '@hsdk/compile';
import { formatDiagnostics, RuntimeError } from '@hsdk/diagnostics';
import {
  Graph,
  Input,
  type InputHandle,
  type Operator,
  type OperatorClass,
  Output,
  type OutputHandle,
  type Sample,
  SimulatedClock,
  type Time,
} from '@hsdk/graph';
import { checkOptions, OptionChecker } from '@hsdk/graph/add-on';
import { buildOperator } from '@hsdk/graph/backend';
import { type DeviceSpec, runAsync } from '@hsdk/runtime';
import { checkSamples, Feed, StopAfter, Tap, type Timed } from './feed.ts';
import { checkGiven, mapPorts, portIn } from './ports.ts';
import type { OperatorResult, OperatorTrial } from './types.ts';
import { watched } from './watched.ts';

/** An operator that runs this often is taken to be endless. */
const MAX_ACTIVATIONS = 200_000;

/** Above the floor of any usual bracket. */
const MIN_DEPTH = 64;

interface Trial {
  readonly args?: readonly unknown[];
  readonly inputs?: object;
  readonly params?: object;
  readonly until?: Time;
  readonly devices?: readonly DeviceSpec[];
  readonly mayFail?: boolean;
}

/** Surrounds the operator with a feed for each input and a tap on each output. */
function compose(
  Class: OperatorClass,
  trial: Trial,
): { graph: Graph; outputs: object; values: object } {
  const { args = [], inputs = {}, params = {}, until } = trial;
  const graph = new Graph('trial', { defaultClock: new SimulatedClock() });
  const subject = graph.op(Class, 'subject', ...(args as never[]));
  graph.setParams(subject, params as never);
  const { properties, inputs: ports } = buildOperator(
    graph.view().operators[0].blueprint,
    'subject',
  );
  checkGiven(
    inputs,
    mapPorts(properties, Input, () => undefined),
    Class.name,
  );
  mapPorts(properties, Input, (port, field, key) => {
    const samples = portIn<readonly Timed<unknown>[] | undefined>(inputs, field, key);
    if (samples === undefined && port.optional) return;
    checkSamples(samples ?? [], port.type, key === undefined ? field : `${field}[${key}]`);
    const name = `input${ports.findIndex(({ member }) => member === port)}`;
    const feed = graph.op(Feed, name, port.type, () => samples ?? [], until);
    // Unless the port says otherwise, it has room for all, so each sample arrives when it was told to.
    const queueDepth = port.queueDepth ?? Math.max(MIN_DEPTH, (samples?.length ?? 0) + 1);
    graph.addFlow(feed.out, portIn<InputHandle>(subject, field, key), { queueDepth });
  });
  let taps = 0;
  const values = mapPorts(properties, Output, () => []);
  const outputs = mapPorts(properties, Output, (port, field, key) => {
    const samples: Sample<unknown>[] = [];
    const tap = graph.op(Tap, `output${taps++}`, port.type, (sample) => {
      samples.push(sample);
      portIn<unknown[]>(values, field, key).push(sample.data);
    });
    graph.addFlow(portIn<OutputHandle>(subject, field, key), tap.in);
    return samples;
  });
  if (until !== undefined) graph.op(StopAfter, 'until', until);
  return { graph, outputs, values };
}

/**
 * Runs one operator on timed inputs, on a simulated clock, and gives its activations and outputs.
 * Freed tensor slots are overwritten, so that misuse shows.
 * Throws `CompileError` for a contract that cannot work, and the run's report if it fails.
 */
export async function runOperator<O extends Operator, A extends unknown[]>(
  Class: OperatorClass<O, A>,
  ...[given]: [] extends A ? [NoInfer<OperatorTrial<O, A>>?] : [NoInfer<OperatorTrial<O, A>>]
): Promise<OperatorResult<O>> {
  const trial = (given ?? {}) as Trial;
  checkOptions('runOperator', trial, ['args', 'inputs', 'params', 'until', 'devices', 'mayFail']);
  new OptionChecker().duration('until', trial.until ?? 0, 'interval');
  const activations: unknown[] = [];
  const Watched = watched(Class as unknown as OperatorClass, (activation) => {
    if (activations.push(activation) <= MAX_ACTIVATIONS) return;
    const message = `${Class.name} has run ${MAX_ACTIVATIONS} times; have it complete, give it fewer samples, or give 'until' an earlier time`;
    throw new RuntimeError('ResourceExhausted', message);
  });
  const { graph, outputs, values } = compose(Watched, trial);
  const plan = compile(graph);
  const session = runAsync(plan, { strict: true, devices: trial.devices });
  const state = await session.wait();
  const diagnostics = session.diagnostics();
  if (state === 'failed' && !trial.mayFail) {
    throw new RuntimeError('Failure', formatDiagnostics(diagnostics, plan.graph()));
  }
  const result = { activations, outputs, values, state, diagnostics, stats: session.stats() };
  return result as OperatorResult<O>;
}
