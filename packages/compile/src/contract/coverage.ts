import type { ContractClause } from '@hsdk/graph';
import type { InputNode } from '../draft/nodes.ts';
import type { ContractReader } from './reader.ts';

/** For each kind of clause, the inputs that it was given for; null stands for the operator. */
export type ClausesSeen = { [K in ContractClause['kind']]?: Set<InputNode | null> };

/** Reports what a contract leaves out: an input or an inbox that nothing would ever read. */
export function checkCoverage(seen: ClausesSeen, reader: ContractReader): void {
  const { inputs, trigger, hasValidTrigger, built } = reader.operator;
  for (const input of inputs) {
    if (seen.input?.has(input)) continue;
    reader.subject = input;
    if (hasValidTrigger && input.role === 'side' && input.connected) {
      const message = `it does not drive ${trigger.kind}, and has no selector`;
      reader.report('TEMPORAL_SELECTOR_MISSING', message);
    } else if (seen.onMissing?.has(input)) {
      reader.report('TEMPORAL_POLICY_WITHOUT_SELECTOR', 'it has onMissing, but no selector');
    }
  }
  reader.subject = undefined;
  if (!hasValidTrigger) return;
  for (const { name } of built.inboxes) {
    if (trigger.kind === 'onNotified' && trigger.inbox === name) continue;
    reader.report('TEMPORAL_INBOX_UNUSED', `inbox '${name}' is not what it triggers on`);
  }
}
