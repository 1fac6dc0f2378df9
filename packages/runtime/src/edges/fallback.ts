import { ok, type Result } from '@hsdk/diagnostics';
import { type ContractClause, type Input, isFixedType } from '@hsdk/graph';
import { isAggregate } from '@hsdk/graph/backend';

/** Reads the default that stands in for a missing sample. A struct is fresh, as a received one is. */
export type Fallback = () => Result<unknown>;

/** Reads an input's `safeDefault`, as a receiver would have got it from a producer. */
export function fallbackOf(port: Input, clauses: readonly ContractClause[]): Fallback | undefined {
  const clause = clauses.find((it) => it.kind === 'onMissing' && it.port === port);
  if (clause?.kind !== 'onMissing') return undefined;
  const policy = clause.policy.kind === 'reuseLast' ? clause.policy.otherwise : clause.policy;
  if (policy?.kind !== 'safeDefault' || policy.value === undefined) return undefined;
  const { type } = port;
  if (!isFixedType(type) || !isAggregate(type)) {
    const result = ok(type.seal(policy.value));
    return () => result;
  }
  const view = new DataView(new ArrayBuffer(type.codec.bytes));
  type.codec.write(view, 0, policy.value);
  return () => ok(type.codec.read(view, 0));
}
