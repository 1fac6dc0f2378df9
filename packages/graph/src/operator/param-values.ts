import { nearestName } from '@hsdk/diagnostics';
import { describeValue, refusal } from '../refusal.ts';
import type { Named } from './members.ts';
import type { Param } from './param.ts';

/** Renders `; did you mean 'x'?`, or else what there is to choose from. */
export function suggest(name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  if (nearest !== undefined) return `; did you mean '${nearest}'?`;
  if (known.length === 0) return '; there are none';
  return `; choose from ${known.slice(0, 12).join(', ')}${known.length > 12 ? ', …' : ''}`;
}

/** Checks every value against its parameter, and gives what the schemas made of them. */
export function checkParamValues(
  path: string,
  params: readonly Named<Param>[],
  values: unknown,
): Map<string, unknown> {
  if (typeof values !== 'object' || values === null || Array.isArray(values)) {
    const message = `the parameters of ${path} must be an object of values by name`;
    throw refusal('InvalidArgument', 'GRAPH_PARAMETER_INVALID', message);
  }
  const checked = new Map<string, unknown>();
  for (const [name, value] of Object.entries(values)) {
    const param = params.find((it) => it.name === name)?.member;
    if (param === undefined) {
      const known = params.map((it) => it.name);
      const message = `${path} has no parameter ${describeValue(name)}${suggest(name, known)}`;
      throw refusal('NotFound', 'GRAPH_PARAMETER_UNKNOWN', message);
    }
    const verdict = param.check(value);
    if ('problem' in verdict) {
      const message = `${path}.${name} is refused: ${verdict.problem}`;
      throw refusal('InvalidArgument', 'GRAPH_PARAMETER_INVALID', message);
    }
    checked.set(name, verdict.value);
  }
  return checked;
}
