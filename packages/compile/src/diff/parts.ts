import { type DiagnosticSource, describeValue, hideUrls } from '@hsdk/diagnostics';
import type { PlannedOperator, PlannedTrigger } from '../plan-graph.ts';
import type { ParsedPlan } from './parse.ts';

/** What sort of thing a {@link PlanChange} is about. */
export type PlanPart =
  | 'graph'
  | 'clock'
  | 'partition'
  | 'operator'
  | 'parameter'
  | 'input'
  | 'output'
  | 'flow'
  | 'endpoint'
  | 'diagnostic';

/** One thing in a plan, with names in place of ids, and without what follows from other fields. */
export interface Part {
  readonly part: PlanPart;
  readonly path: string;
  /** The operator that it comes and goes with. */
  readonly owner?: string;
  readonly fields: Readonly<Record<string, unknown>>;
}

function without(record: object, ...keys: string[]): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

function namedTrigger(trigger: PlannedTrigger, plan: ParsedPlan): unknown {
  switch (trigger?.kind) {
    case 'onEach':
      return { ...trigger, input: plan.name('inputs', trigger.input) };
    case 'onWindow':
      return { ...trigger, anchor: plan.name('inputs', trigger.anchor) };
    case 'onAligned':
      return { ...trigger, members: plan.inputPaths(trigger.members, "a trigger's members") };
    default:
      return trigger;
  }
}

function* operatorParts(operator: PlannedOperator, path: string, plan: ParsedPlan): Iterable<Part> {
  const fields = {
    ...without(operator, 'id', 'path', 'outputs', 'params', 'readySources'),
    inputs: plan.inputPaths(operator.inputs, `the inputs of ${path}`),
    partition: plan.name('partitions', operator.partition),
    clock: operator.clock === null ? null : plan.name('clocks', operator.clock),
    trigger: namedTrigger(operator.trigger, plan),
  };
  yield { part: 'operator', path, fields };
  for (const { name, ...fields } of plan.records(operator.params, `the params of ${path}`)) {
    if (typeof name !== 'string') plan.refuse(`a parameter of ${path} has no name`);
    // A plan that 0.1.0 saved holds URLs whole.
    if (typeof fields.value === 'string') fields.value = hideUrls(fields.value);
    yield { part: 'parameter', path: `${path}.${name}`, owner: path, fields };
  }
}

function placeOf({ input, output, operator }: DiagnosticSource, plan: ParsedPlan): string {
  if (input !== undefined) return ` at ${plan.name('inputs', input)}`;
  if (output !== undefined) return ` at ${plan.name('outputs', output)}`;
  return operator === undefined ? '' : ` at ${plan.name('operators', operator)}`;
}

/** Takes a plan apart into what can be compared with another's. */
export function* partsOf(plan: ParsedPlan): Iterable<Part> {
  const { name, memoryBytes, endpoints = [], ...lists } = plan.document;
  type Lists = Omit<typeof lists, 'format'>;
  const each = <K extends keyof Lists>(list: K): Iterable<[number, Lists[K][number]]> =>
    plan.records<Lists[K][number]>(lists[list], list).entries();
  for (const part of ['clock', 'partition'] as const) {
    for (const [id, record] of each(`${part}s`)) {
      yield { part, path: plan.name(`${part}s`, id), fields: without(record, 'id', 'name') };
    }
  }
  for (const [id, operator] of each('operators')) {
    yield* operatorParts(operator, plan.name('operators', id), plan);
  }
  for (const part of ['input', 'output'] as const) {
    for (const [id, port] of each(`${part}s`)) {
      const derived = ['flow', 'flows', 'evidence', 'capacity'];
      const fields = without(port, 'id', 'path', 'operator', 'name', ...derived);
      fields.payload = port.payload?.identity;
      if ('forwards' in port) fields.forwards = plan.inputPaths(port.forwards, 'forwards');
      const owner = plan.name('operators', port.operator);
      yield { part, path: plan.name(`${part}s`, id), owner, fields };
    }
  }
  for (const [, flow] of each('flows')) {
    const path = `${plan.name('outputs', flow.output)} -> ${plan.name('inputs', flow.input)}`;
    yield { part: 'flow', path, fields: without(flow, 'id', 'output', 'input') };
  }
  for (const endpoint of plan.records(endpoints, 'endpoints')) {
    const path = plan.name('operators', endpoint.operator);
    yield { part: 'endpoint', path, owner: path, fields: without(endpoint, 'operator', 'payload') };
  }
  for (const [, { token, source, severity, required, provided }] of each('diagnostics')) {
    if (typeof token !== 'string') plan.refuse(`a diagnostic's token is ${describeValue(token)}`);
    const path = token + placeOf(source ?? {}, plan);
    yield { part: 'diagnostic', path, fields: { severity, required, provided } };
  }
  yield { part: 'graph', path: 'graph', fields: { name, memoryBytes } };
}
