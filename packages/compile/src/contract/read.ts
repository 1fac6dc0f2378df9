import { Contract, type ContractClause, onAnyInput } from '@hsdk/graph';
import { copiesHint, operatorSignature } from '@hsdk/graph/backend';
import type { Draft } from '../draft/draft.ts';
import { clauseRules } from './clauses/table.ts';
import { type ClausesSeen, checkCoverage } from './coverage.ts';
import { ContractReader } from './reader.ts';

const implied = new Contract().trigger(onAnyInput());
const clauseKinds = Object.keys(clauseRules) as ContractClause['kind'][];

/** Turns each operator's contract into plan data, and reports those that cannot work. */
export function readContracts(draft: Draft): void {
  for (const operator of draft.operators) {
    if (!operator.hasValidTrigger) continue;
    const reader = new ContractReader(draft, operator);
    const { instance } = operator.built;
    if (instance.contract === undefined) {
      readClauses(operator.inputs.length > 0 ? implied.clauses : [], reader);
      operator.signature = operator.view.structure;
    } else {
      readOwnContract(reader);
    }
  }
}

function readOwnContract(reader: ContractReader): void {
  const { operator, draft } = reader;
  const { instance } = operator.built;
  const isMethod = typeof instance.contract === 'function';
  const contract = isMethod ? instance.contract?.() : instance.contract;
  if (!isMethod || !(contract instanceof Contract)) {
    operator.hasValidTrigger = false;
    const what = isMethod ? `what contract() returns${copiesHint()}` : 'its contract field';
    reader.refuse('TEMPORAL_CONTRACT_INVALID', what, contract, 'a method that returns a Contract');
    return;
  }
  const before = draft.problems.count;
  if (!contract.clauses.some(({ kind }) => kind === 'trigger')) {
    operator.hasValidTrigger = false;
    reader.report('TEMPORAL_TRIGGER_MISSING', 'its contract has no trigger');
  }
  readClauses(contract.clauses, reader);
  if (draft.problems.count > before) return;
  operator.signature = operatorSignature(operator.built, contract);
}

function readClauses(clauses: readonly ContractClause[], reader: ContractReader): void {
  const seen: ClausesSeen = {};
  for (const kind of clauseKinds) {
    for (const clause of clauses) if (clause.kind === kind) readClause(clause, seen, reader);
  }
  checkCoverage(seen, reader);
}

function readClause(clause: ContractClause, seen: ClausesSeen, reader: ContractReader): void {
  const { kind } = clause;
  const subject = 'port' in clause ? reader.input(clause.port, `the port of .${kind}()`) : null;
  if (subject === undefined) return;
  reader.subject = subject ?? undefined;
  seen[kind] ??= new Set();
  if (seen[kind].has(subject)) {
    reader.report('TEMPORAL_CLAUSE_DUPLICATE', `.${kind}() is given more than once`);
  } else {
    seen[kind].add(subject);
    (clauseRules[kind] as (clause: ContractClause, reader: ContractReader) => void)(clause, reader);
  }
  reader.subject = undefined;
}
