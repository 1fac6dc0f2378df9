import type { PlanGraph, PlannedInput, PlannedOperator } from '@hsdk/compile';
import { countOf, escapeControls, formatCount, formatRate } from '@hsdk/diagnostics';
import { formatDuration } from '@hsdk/graph';

/** A graph's name and size. */
export function describeGraph({ name, operators, flows, partitions }: PlanGraph): string {
  const parts = { operator: operators, flow: flows, thread: partitions };
  const counts = Object.entries(parts).map(([noun, list]) => countOf(list.length, noun));
  return `${escapeControls(name)}, ${counts.join(', ')}`;
}

function triggerArguments({ trigger }: PlannedOperator, graph: PlanGraph): string {
  const name = (id: number): string => graph.inputs[id].name;
  switch (trigger.kind) {
    case 'onEach':
      return name(trigger.input);
    case 'onWindow':
      return `${name(trigger.anchor)}, wait ${formatDuration(trigger.maxWaitNs)}`;
    case 'onAligned':
      return `${trigger.members.map(name).join(', ')}, within ${formatDuration(trigger.windowNs)}`;
    case 'onClock':
      return formatRate(1e9 / trigger.periodNs);
    case 'onNotified':
      return trigger.inbox;
    default:
      return '';
  }
}

/** When an operator runs, much as its contract says it. */
export function describeTrigger(operator: PlannedOperator, graph: PlanGraph): string {
  const { trigger, predicate, completeAfter } = operator;
  if (trigger.kind === 'inert') return 'never';
  const inner = `${trigger.kind}(${triggerArguments(operator, graph)})`;
  const limit = completeAfter === null ? '' : `, ${countOf(completeAfter, 'time')}`;
  return (predicate ? `onPredicate(${inner})` : inner) + limit;
}

/** Why a queue has its depth. */
export function describeDepth({ depth, evidence }: PlannedInput): string {
  const { rule, floor, rateHz, horizonNs, slackNs, recommended } = evidence;
  const load = `${formatRate(rateHz ?? 0)} for ${formatDuration(horizonNs ?? 0)}`;
  const advice = recommended === null ? '' : `; ${load} suggests ${formatCount(recommended)}`;
  const slack = slackNs > 0 ? ` and ${formatDuration(slackNs)} of slack` : '';
  const formula = `${load}${slack}, with headroom`;
  const isRaised = slackNs === 0 && depth > (recommended ?? depth);
  const reasons: Record<typeof rule, string> = {
    flow: `given on the flow${advice}`,
    input: `given on the input${advice}`,
    rate: isRaised ? `the least for this join${advice}` : formula,
    memory: 'room for tensors to wait in',
    cap: `the input's maxQueueDepth${recommended === null ? '' : `, which is less than ${formula}`}`,
    floor: `one more than the floor of ${formatCount(floor)}`,
    fallback: 'the fallback: declare rates to size it',
    unconnected: 'not connected',
  };
  return reasons[rule];
}
