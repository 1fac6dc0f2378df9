import type { ContractClause, StartDelayPolicy } from '@hsdk/graph';
import type { InputNode } from '../../draft/nodes.ts';
import type { ContractReader } from '../reader.ts';
import { triggerRules } from '../triggers/table.ts';
import { readMissing } from './missing.ts';
import { readRestart } from './restart.ts';
import { readSelector } from './selector.ts';

const startDelayPolicies: readonly StartDelayPolicy[] = [
  'safeDefault',
  'emitWitness',
  'drop',
  'failRun',
];

type ClauseRules = {
  readonly [K in ContractClause['kind']]: (
    clause: Extract<ContractClause, { kind: K }>,
    reader: ContractReader,
  ) => void;
};

/** Every call on a contract, in the order they are read: each relies on those above it. */
export const clauseRules: ClauseRules = {
  trigger({ trigger }, reader) {
    const planned = reader.byKind(triggerRules, trigger, 'TEMPORAL_TRIGGER_INVALID', 'its trigger');
    if (planned === undefined) reader.operator.hasValidTrigger = false;
    else reader.operator.trigger = planned;
  },
  input: ({ selector }, reader) => readSelector(reader.subject as InputNode, selector, reader),
  onMissing: ({ policy }, reader) => readMissing(reader.subject as InputNode, policy, reader),
  maxStartDelay({ limit, policy }, reader) {
    reader.operator.needsClockFor ??= 'maxStartDelay';
    const limitNs = reader.duration(limit, 'maxStartDelay', 'interval');
    if (startDelayPolicies.includes(policy)) {
      reader.operator.maxStartDelay = { limitNs, policy };
      return;
    }
    const required = `one of ${startDelayPolicies.join(', ')}`;
    reader.refuse(
      'TEMPORAL_START_DELAY_POLICY_INVALID',
      "maxStartDelay's policy",
      policy,
      required,
    );
  },
  resetAfter({ step }, reader) {
    const token = 'TEMPORAL_RESET_AFTER_INVALID';
    reader.operator.resetAfterNs = reader.duration(step, 'resetAfter', 'wait', token);
  },
  completeAfter({ calls }, reader) {
    const token = 'TEMPORAL_COMPLETE_AFTER_INVALID';
    if (Number.isSafeInteger(calls) && calls >= 0) reader.operator.completeAfter = calls + 0;
    else reader.refuse(token, 'completeAfter', calls, 'an integer, 0 or more');
  },
  restartOnFailure: ({ policy }, reader) => readRestart(policy, reader),
};
