import type { ExecutionPlan, PlanGraph, PlannedClock } from '@hsdk/compile';
import { createDiagnostic, type Diagnostic, describeValue, suggest } from '@hsdk/diagnostics';
import type { ClockSource } from '@hsdk/graph';
import { isClockSource } from '@hsdk/graph/backend';
import type { Scheduler } from '../../kernel/scheduler.ts';
import type { ThreadLink } from '../../threads/link.ts';
import { RunClock } from '../../time/run-clock.ts';

/** Returns the clock for each of a plan's clock ids: the one given to the run, or else the declared one. */
export function bindClocks(
  plan: ExecutionPlan,
  given: Readonly<Record<string, ClockSource>>,
  report: (diagnostic: Diagnostic) => void,
): ClockSource[] {
  const refuse = (message: string, clock?: number): void => {
    const init = { source: { clock }, detail: { message } };
    report(createDiagnostic('RUNTIME_CLOCK_BINDING_UNAVAILABLE', init));
  };
  const names = plan.graph().clocks.map(({ name }) => name);
  const replacements = new Map(Object.entries(given));
  for (const [name, source] of replacements) {
    const quoted = describeValue(name);
    if (!names.includes(name)) refuse(`The plan has no clock ${quoted}${suggest(name, names)}`);
    else if (!isClockSource(source)) refuse(`What was given as ${quoted} is no clock.`);
  }
  const sources = plan.bindings().clocks.map((declared, id) => {
    const source = replacements.get(names[id]);
    if (source === undefined && declared.kind === 'manual') {
      refuse(
        `A ManualClock must be passed to the run: { clocks: { ${describeValue(names[id])}: clock } }.`,
        id,
      );
    }
    return isClockSource(source) ? source : declared;
  });
  const conflict = replacements.size > 0 ? describeEpochConflict(plan.graph(), sources) : undefined;
  if (conflict) refuse(conflict);
  const message = describeTopicLoop(plan.graph(), sources);
  if (message) report(createDiagnostic('RUNTIME_SIMULATED_TOPIC_LOOP', { detail: { message } }));
  return sources;
}

/** Makes one thread's clocks, by id. */
export function createClocks(
  plan: ExecutionPlan,
  sources: readonly ClockSource[],
  scheduler: Scheduler,
  link: ThreadLink | undefined,
): RunClock[] {
  // One origin, so that all real-time clocks agree.
  const originMs = performance.now();
  const clocks: RunClock[] = [];
  for (const [id, owner] of epochOwners(plan.graph(), sources).entries()) {
    clocks[id] =
      link?.createClock(sources[id], owner, scheduler) ??
      new RunClock(sources[id], scheduler, originMs, clocks[owner]);
    // The startup hooks read it too.
    if (sources[id].kind === 'simulated') clocks[id].start(plan.bindings().startTime ?? 0);
  }
  return clocks;
}

/**
 * For each clock, the id of the clock that stores its epoch. Clocks that were declared with one epoch and replaced
 * alike still share it, even if that is now the first stamp that either is given.
 */
function epochOwners({ clocks }: PlanGraph, sources: readonly ClockSource[]): number[] {
  const owners = new Map<string, number>();
  return clocks.map((clock, id) => {
    const key = `${declaredEpoch(clock)} ${epochOf(sources[id])}`;
    if (!owners.has(key)) owners.set(key, id);
    return owners.get(key) as number;
  });
}

/** Explains the first flow that was compiled for one epoch, and would now join two. */
function describeEpochConflict(
  graph: PlanGraph,
  sources: readonly ClockSource[],
): string | undefined {
  const owners = epochOwners(graph, sources);
  for (const { output, input } of graph.flows) {
    const ports = [graph.outputs[output], graph.inputs[input]];
    const [a, b] = ports.map((it) => graph.clocks[graph.operators[it.operator].clock as number]);
    if (declaredEpoch(a) !== declaredEpoch(b) || owners[a.id] === owners[b.id]) continue;
    return `The flow from ${ports[0].path} to ${ports[1].path} needs clocks '${a.name}' and '${b.name}' to share an epoch. Replace both alike.`;
  }
  return undefined;
}

function declaredEpoch(clock: PlannedClock): string | bigint {
  return epochOf(clock) ?? `clock ${clock.id}`;
}

function epochOf(clock: PlannedClock | ClockSource): string | bigint | null | undefined {
  return clock.kind === 'realtime' ? 'start' : clock.epochNs;
}

/**
 * Explains the first topic that a simulated run sends to itself and must have back in time: in a
 * loop, or for a side input. Its samples take real time, during which simulated time races on.
 */
function describeTopicLoop(graph: PlanGraph, sources: readonly ClockSource[]): string | undefined {
  const { operators, inputs, outputs, flows, endpoints = [] } = graph;
  if (!operators.some(({ clock }) => sources[clock ?? -1]?.kind === 'simulated')) return undefined;
  const exports = endpoints.filter(({ direction }) => direction === 'export');
  const importersOf = (exporter: number): number[] => {
    const uri = exports.find(({ operator }) => operator === exporter)?.uri;
    const imports = endpoints.filter((it) => it.direction === 'import' && it.uri === uri);
    return imports.map(({ operator }) => operator);
  };
  for (const { uri, operator: exporter } of exports) {
    const reached = new Set(importersOf(exporter));
    for (const id of reached) {
      for (const importer of importersOf(id)) reached.add(importer);
      for (const flow of operators[id].outputs.flatMap((output) => outputs[output].flows)) {
        const { operator, role, path } = inputs[flows[flow].input];
        if (operator === exporter || role === 'side') {
          return `The run exports ${uri} and imports it again for ${path}.`;
        }
        reached.add(operator);
      }
    }
  }
  return undefined;
}
