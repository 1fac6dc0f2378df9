import { ok, type Result } from '@hsdk/diagnostics';
import { type ContractClause, type Input, isFixedType } from '@hsdk/graph';
import { isAggregate } from '@hsdk/graph/backend';

/** Reads the default that stands in for a missing sample. A struct is fresh, as a received one is. */
export type Fallback = () => Result<unknown>;

/** The value that a clause gives an input by `safeDefault` or `previous`. */
function defaultIn(clause: ContractClause, port: Input): unknown {
  if (!('port' in clause) || clause.port !== port) return undefined;
  const rule = clause.kind === 'input' ? clause.selector : clause.policy;
  const last = rule.kind === 'reuseLast' ? rule.otherwise : rule;
  return last && 'value' in last ? last.value : undefined;
}

/** Reads an input's default, as a receiver would have got it from a producer. */
export function fallbackOf(port: Input, clauses: readonly ContractClause[]): Fallback | undefined {
  const value = clauses.map((it) => defaultIn(it, port)).find((it) => it !== undefined);
  if (value === undefined) return undefined;
  const { type } = port;
  if (!isFixedType(type) || !isAggregate(type)) {
    const result = ok(type.seal(value));
    return () => result;
  }
  const view = new DataView(new ArrayBuffer(type.codec.bytes));
  type.codec.write(view, 0, value);
  return () => ok(type.codec.read(view, 0));
}
