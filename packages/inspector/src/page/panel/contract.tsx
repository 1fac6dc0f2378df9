import type { PlanGraph, PlannedInput, PlannedOperator } from '@hsdk/compile';
import { formatCount, formatRoughDuration } from '@hsdk/diagnostics';
import type { JSX } from 'preact';
import { describeSelector } from '../../diagnosis/wording.ts';
import { hertz } from '../figures.ts';

function whenItRuns({ trigger }: PlannedOperator, { inputs }: PlanGraph): string {
  switch (trigger.kind) {
    case 'onEach':
      return `for each sample of ${inputs[trigger.input].name}`;
    case 'onWindow':
      return `for each sample of ${inputs[trigger.anchor].name}, waiting up to ${formatRoughDuration(trigger.maxWaitNs)}`;
    case 'onAligned':
      return `when ${trigger.members.map((id) => inputs[id].name).join(' and ')} are within ${formatRoughDuration(trigger.windowNs)}`;
    case 'onClock':
      return `at ${hertz(1e9 / trigger.periodNs)}`;
    case 'onNotified':
      return `for each push into ${trigger.inbox}, which holds ${formatCount(trigger.capacity)}`;
    default:
      return {
        onAnyInput: 'for each sample of any input',
        onTimer: 'at the times that it asks for',
        onReady: 'whenever its outputs have room',
        inert: 'never',
      }[trigger.kind];
  }
}

function howItSelects({ selector, missing, role }: PlannedInput): string {
  const reuse =
    missing.reuseMaxAgeNs === null
      ? []
      : [`reuseLast(${formatRoughDuration(missing.reuseMaxAgeNs)})`];
  const fallbacks = missing.otherwise === 'absent' ? reuse : [...reuse, `${missing.otherwise}()`];
  return [selector ? describeSelector(selector) : role, ...fallbacks].join(', else ');
}

/** When an operator runs, and on which samples. */
export function Contract({
  graph,
  operator,
}: {
  graph: PlanGraph;
  operator: PlannedOperator;
}): JSX.Element {
  const { trigger, predicate, maxStartDelay, completeAfter, restart } = operator;
  const inputs = operator.inputs.map((id) => graph.inputs[id]);
  const clauses = [
    [trigger.kind, whenItRuns(operator, graph)],
    predicate && ['onPredicate', predicate],
    ...inputs.map((input) => input.selector && [input.name, howItSelects(input)]),
    maxStartDelay && [
      'maxStartDelay',
      `${formatRoughDuration(maxStartDelay.limitNs)}, then ${maxStartDelay.policy}`,
    ],
    completeAfter !== null && ['completeAfter', formatCount(completeAfter)],
    restart && [
      'restart',
      restart.attempts === null ? 'without limit' : `up to ${formatCount(restart.attempts)} times`,
    ],
  ];
  return (
    <dl class="contract">
      {clauses.map(
        (clause) => clause && [<dt key="name">{clause[0]}</dt>, <dd key="text">{clause[1]}</dd>],
      )}
    </dl>
  );
}
