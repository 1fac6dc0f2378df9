import type { OperatorBinding, PlannedOperator } from '@hsdk/compile';
import { createDiagnostic, type Diagnostic, describeThrown, type Token } from '@hsdk/diagnostics';
import type { ContractClause } from '@hsdk/graph';
import {
  type BuiltOperator,
  buildOperator,
  operatorSignature,
  paramCell,
} from '@hsdk/graph/backend';
import type { Host } from '../kernel/host.ts';

/** A run's own instance of an operator. */
export interface Rebuilt {
  readonly built: BuiltOperator;
  /** Its contract, which holds the predicates and default values. */
  readonly clauses: readonly ContractClause[];
  /** The parameters that its `setup` or `contract` read, which the plan therefore depends on. */
  readonly fixedParams: ReadonlySet<string>;
}

/** Builds a fresh instance of a compiled operator, or reports why it cannot. */
export function rebuild(
  plan: PlannedOperator,
  binding: OperatorBinding,
  { report, secrets }: Host,
): Rebuilt | undefined {
  const refuse = (token: Token, init: Partial<Diagnostic>): undefined => {
    const detail = { operatorPath: plan.path, location: binding.site.location, ...init.detail };
    const source = { operator: plan.id };
    report(createDiagnostic(token, secrets.hideInRecord({ ...init, source, detail })));
  };
  // Secrets are added first, since setup() may throw an error that quotes one.
  for (const { name, sensitive } of plan.params) {
    if (sensitive) secrets.add(binding.blueprint.params.get(name));
  }
  let built: BuiltOperator;
  let clauses: readonly ContractClause[];
  let signature: string;
  try {
    built = buildOperator(binding.blueprint, plan.path);
    const contract = built.instance.contract?.();
    clauses = contract?.clauses ?? [];
    signature = operatorSignature(built, contract);
  } catch (error) {
    const detail = { ...describeThrown(error), message: 'It threw when it was built for the run.' };
    return refuse('RUNTIME_OPERATOR_REPLAY_MISMATCH', { detail });
  }
  if (signature !== binding.signature) {
    return refuse(
      'RUNTIME_OPERATOR_REPLAY_MISMATCH',
      firstDifference(binding.signature, signature),
    );
  }
  const cells = built.params.map(({ name, member }) => ({ name, ...paramCell(member) }));
  const unset = cells.filter(({ current }) => current === undefined).map(({ name }) => name);
  if (unset.length > 0) {
    const message = `${plan.path} has no value for ${unset.join(', ')}.`;
    return refuse('RUNTIME_PARAMETER_BINDING_UNAVAILABLE', { detail: { message } });
  }
  const fixedParams = new Set(cells.filter(({ read }) => read).map(({ name }) => name));
  return { built, clauses, fixedParams };
}

function firstDifference(compiled: string, rebuilt: string): Partial<Diagnostic> {
  const [was, is] = [compiled.split('\n'), rebuilt.split('\n')];
  const index = (was.length > is.length ? was : is).findIndex((_, at) => was[at] !== is[at]);
  return { required: was[index] ?? 'nothing more', provided: is[index] ?? 'nothing more' };
}
