import { checkParamValues } from '../operator/param-values.ts';
import { captureValue } from './arguments.ts';
import type { OperatorRecord } from './records.ts';

/** Values for one operator's parameters. */
export interface Assignment {
  readonly path: string;
  readonly operator: OperatorRecord;
  readonly values: unknown;
}

/** Sets all of the values or, if one is refused, none. */
export function assignParams(assignments: readonly Assignment[]): void {
  const checked = assignments.map(({ path, operator, values }) => ({
    operator,
    values: checkParamValues(path, operator.params, captureValue(values, path)),
  }));
  for (const { operator, values } of checked) {
    const params = new Map([...operator.blueprint.params, ...values]);
    operator.blueprint = { ...operator.blueprint, params };
  }
}
