import { describeValue, suggest } from '@hsdk/diagnostics';
import { isPlainObject } from '../plain-object.ts';
import { refusal } from '../refusal.ts';
import type { Named } from './members.ts';
import type { Param } from './param.ts';

/** Gives what the parameters' schemas make of the values. A refusal starts with `where`. */
export function checkParamValues(
  path: string,
  params: readonly Named<Param>[],
  values: unknown,
  where = '',
): Map<string, unknown> {
  if (!isPlainObject(values)) {
    const message = `the parameters of ${path} must be an object of values by name`;
    throw refusal('InvalidArgument', 'GRAPH_PARAMETER_INVALID', message);
  }
  const checked = new Map<string, unknown>();
  for (const [name, value] of Object.entries(values)) {
    const param = params.find((it) => it.name === name)?.member;
    if (param === undefined) {
      const known = params.map((it) => it.name);
      const message = `${where}${path} has no parameter ${describeValue(name)}${suggest(name, known)}`;
      throw refusal('NotFound', 'GRAPH_PARAMETER_UNKNOWN', message);
    }
    const result = param.check(value);
    if ('problem' in result) {
      const message = `${where}${path}.${name} is refused: ${result.problem}`;
      throw refusal('InvalidArgument', 'GRAPH_PARAMETER_INVALID', message);
    }
    checked.set(name, result.value);
  }
  return checked;
}
