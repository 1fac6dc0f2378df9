import { describeValue, RuntimeError } from '@hsdk/diagnostics';
import { Graph } from '@hsdk/graph';
import { copiesHint, graphOrigins } from '@hsdk/graph/backend';
import { checkClocks } from './checks/clocks.ts';
import { checkConnections } from './checks/connections.ts';
import { checkEpochs } from './checks/epochs.ts';
import { checkFeedback } from './checks/feedback.ts';
import { checkParameters } from './checks/parameters.ts';
import { checkProfile } from './checks/profiles.ts';
import { checkTensorPorts } from './checks/tensor-ports.ts';
import { readContracts } from './contract/read.ts';
import { createDraft } from './draft/create.ts';
import type { Draft } from './draft/draft.ts';
import { catalogEndpoints } from './endpoints/catalog.ts';
import { checkGroups } from './endpoints/groups.ts';
import type { ExecutionPlan } from './execution-plan.ts';
import { type CompileOptions, resolveOptions } from './options.ts';
import { placeOperators } from './partitions/place.ts';
import { sharePools } from './partitions/shared-pools.ts';
import { createPlan } from './plan/create-plan.ts';
import { checkStages, markJobsAsDrivers } from './replicas/checks.ts';
import { expandStages } from './replicas/expand.ts';
import { chooseHandOffs } from './scheduling/hand-off.ts';
import { assignPacing } from './scheduling/pacing.ts';
import { traceReadySources } from './scheduling/ready-sources.ts';
import { sizeQueues } from './sizing/depths.ts';
import { checkMemory } from './sizing/memory.ts';
import { checkSlots } from './sizing/pools.ts';
import { inferRates } from './sizing/rates.ts';
import { sizeStorage } from './sizing/storage.ts';

// Each pass reads what those above it decided. All of them run on a rejected graph too, so that
// one compile finds every problem.
const passes: readonly ((draft: Draft) => void)[] = [
  markJobsAsDrivers,
  readContracts,
  checkStages,
  placeOperators,
  catalogEndpoints,
  checkConnections,
  checkGroups,
  checkFeedback,
  checkClocks,
  checkEpochs,
  checkParameters,
  checkTensorPorts,
  inferRates,
  sizeQueues,
  sizeStorage,
  checkSlots,
  checkMemory,
  sharePools,
  traceReadySources,
  assignPacing,
  chooseHandOffs,
  checkProfile,
];

/**
 * Checks a graph, and decides all that can be known before it runs. A bad graph gives a rejected
 * plan; only bad options throw, and whatever the graph's own constructors and methods throw.
 */
export function compile(graph: Graph, options: CompileOptions = {}): ExecutionPlan {
  if (!(graph instanceof Graph)) {
    const message = `compile() needs a Graph, not ${describeValue(graph)}${copiesHint()}`;
    throw new RuntimeError('InvalidArgument', message);
  }
  const settings = resolveOptions(options);
  const draft = createDraft(expandStages(graph.view()), settings);
  for (const pass of passes) pass(draft);
  return createPlan(draft, graphOrigins.get(graph));
}
