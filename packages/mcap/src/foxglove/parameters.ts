import {
  buildPlannedOperator,
  type ExecutionPlan,
  expandedPlan,
  type PlannedOperator,
} from '@hsdk/compile';
import { hasHiddenUrl, hideUrlsIn } from '@hsdk/diagnostics';
import { editParams, type RunSession } from '@hsdk/runtime';
import type { Changes } from './protocol.ts';

/** A mutable parameter, as a viewer gets it. */
export interface Parameter {
  /** As `operator.param`. */
  readonly name: string;
  /** As JSON has it; undefined if it is not data. */
  readonly value: unknown;
  /** What `typeof` gave for the value itself. */
  readonly kind: string;
}

/** A replica's parameters are its stage's. */
function nameOf({ path, part }: PlannedOperator, param: string): string {
  return `${part?.stage ?? path}.${param}`;
}

/** A number that JSON would lose or round becomes a string. */
function toJson(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint')
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
  const isList = ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map;
  return isList ? Array.from(value as Iterable<unknown>) : value;
}

export function parameterOf(operator: PlannedOperator, param: string, given: unknown): Parameter {
  const described = { name: nameOf(operator, param), kind: typeof given };
  try {
    return { ...described, value: JSON.parse(JSON.stringify(hideUrlsIn(given), toJson)) };
  } catch {
    return { ...described, value: undefined };
  }
}

/** The parameters that a viewer is shown, with the values that the run begins with. */
export function parametersOf(compiled: ExecutionPlan): Parameter[] {
  const plan = expandedPlan(compiled);
  return plan.graph().operators.flatMap((operator) => {
    const shown = operator.params.filter((it) => it.mutable !== null && !it.sensitive);
    if (shown.length === 0) return [];
    // The plan has only a text for each value, and a long one's is a hash.
    const { params } = buildPlannedOperator(plan, operator.id);
    return params
      .filter(({ name }) => shown.some((it) => it.name === name))
      .map(({ name, member }) => parameterOf(operator, name, member.value));
  });
}

/** Undoes `toJson`, as far as the parameter's present value says how. */
export function fromJson(value: unknown, present: Parameter | undefined): unknown {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  if (present?.kind === 'bigint' && /^-?\d{1,400}$/.test(text)) return BigInt(text);
  return present?.kind === 'number' && /^(NaN|-?Infinity)$/.test(text) ? Number(text) : value;
}

/** Changes the parameters of each operator together, and gives the reasons why some were refused. */
export async function applyChanges(
  session: RunSession | undefined,
  changes: Changes,
): Promise<string[]> {
  if (session === undefined) return ['parameters can be changed once a session has been attached'];
  const byOperator = new Map<string, Map<string, unknown>>();
  for (const [name, value] of changes) {
    const [, path, param] = /^([^.]+)\.(.+)$/s.exec(name) ?? [];
    if (param === undefined) return ['a parameter is named as operator.param'];
    if (hasHiddenUrl(JSON.stringify(value, toJson) ?? ''))
      return [`${name} is shown with only the start of a URL; type it whole`];
    byOperator.set(path, (byOperator.get(path) ?? new Map()).set(param, value));
  }
  const problems: string[] = [];
  for (const [path, values] of byOperator) {
    const result = await editParams(session, path, Object.fromEntries(values), 'Foxglove');
    if (!result.ok) problems.push(result.error.message);
  }
  return problems;
}
