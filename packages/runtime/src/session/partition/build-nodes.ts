import type { ExecutionPlan } from '@hsdk/compile';
import { createDiagnostic, describeThrown } from '@hsdk/diagnostics';
import { lockStepFlows, loopOf } from '../../diagnose/loops.ts';
import type { Node, NodeParts } from '../../kernel/node.ts';
import { rebuild } from '../../lifecycle/rebuild.ts';
import type { Secrets } from '../../lifecycle/secrets.ts';
import { Supervisor } from '../../lifecycle/supervisor.ts';
import type { ThreadLink } from '../../threads/link.ts';
import type { SharedMemory } from '../../threads/shared-memory.ts';
import { RunClock } from '../../time/run-clock.ts';
import type { RunOptions } from './options.ts';
import { addCost } from './simulated-cost.ts';
import { Wiring } from './wiring.ts';

/** What all the operators of one thread have in common. */
interface ThreadParts extends Pick<NodeParts, 'scheduler' | 'host' | 'createHooks'> {
  readonly clocks: readonly RunClock[];
  readonly secrets: Secrets;
  /** Resolves when startup has ended, well or not. */
  readonly started: Promise<void>;
  /** Undefined in a run with one thread. */
  readonly link: ThreadLink | undefined;
  readonly shared: SharedMemory | undefined;
}

/** Makes and connects one thread's nodes, with their supervisors by id; or reports why it cannot. */
export function buildNodes(
  plan: ExecutionPlan,
  options: RunOptions,
  { clocks, secrets, started, link, shared, ...common }: ThreadParts,
): { nodes: Node[]; supervisors: Supervisor[] } | undefined {
  const graph = plan.graph();
  const bindings = plan.bindings().operators;
  const rebuilt = graph.operators.map((it) => rebuild(it, bindings[it.id], common.host));
  if (!rebuilt.every((operator) => operator !== undefined)) return undefined;
  link?.openOutputs(rebuilt);

  const loopRestarts = shared?.loopRestarts ?? new Int32Array(graph.inputs.length);
  const wiring = new Wiring(graph, options.strict === true, link, loopRestarts);
  const noClock = new RunClock(undefined, common.scheduler);
  const nodes: Node[] = [];
  for (const operator of graph.operators) {
    if (link && operator.partition !== link.partition) continue;
    const { id, path } = operator;
    const { site } = bindings[id];
    const clock = operator.clock === null ? noClock : clocks[operator.clock];
    try {
      const parts = { plan: operator, built: rebuilt[id].built, site, clock, ...common };
      nodes.push(wiring.add(parts, rebuilt[id]));
    } catch (error) {
      const detail = { ...describeThrown(error), operatorPath: path, location: site.location };
      const init = { source: { operator: id }, detail };
      common.host.report(createDiagnostic('RUNTIME_RESOURCE_UNAVAILABLE', init));
      return undefined;
    }
  }

  const costs = new Map(Object.entries(options.simulatedCost ?? {}));
  const transactions = shared?.transactions ?? new Int32Array(1);
  const nextId = (): number => Atomics.add(transactions, 0, 1) + 1;
  const supervisors: Supervisor[] = [];
  for (const node of nodes) {
    const { id, part } = node.plan;
    wiring.connect(node);
    const cost = costs.get(part?.role === 'replica' ? part.stage : node.path);
    if (cost !== undefined) addCost(node, cost);
    supervisors[id] = new Supervisor(node, secrets, rebuilt[id].fixedParams, nextId, started);
  }
  for (const flow of lockStepFlows(graph)) {
    const count = (): number => Atomics.add(loopRestarts, flow.input, 1);
    for (const id of loopOf(graph, flow)) supervisors[id]?.onRestart.push(count);
  }
  return { nodes, supervisors };
}
