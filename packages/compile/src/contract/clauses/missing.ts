import type { FinalPolicy, MissingPolicy } from '@hsdk/graph';
import type { InputNode } from '../../draft/nodes.ts';
import type { PlannedMissing } from '../../plan-graph.ts';
import { checkDefault } from '../default-value.ts';
import type { ContractReader, Rules } from '../reader.ts';

const token = 'TEMPORAL_POLICY_INVALID';

const finalRules: Rules<FinalPolicy<unknown>, PlannedMissing> = {
  skip: { options: [], read: ({ kind }) => ({ reuseMaxAgeNs: null, otherwise: kind }) },
  safeDefault: {
    options: ['value'],
    read({ kind, value }, reader) {
      checkDefault(value, "safeDefault's", reader);
      return { reuseMaxAgeNs: null, otherwise: kind };
    },
  },
};

const policyRules: Rules<MissingPolicy<unknown>, PlannedMissing> = {
  ...finalRules,
  reuseLast: {
    options: ['maxAge', 'otherwise'],
    read({ maxAge, otherwise }, reader) {
      const reuseMaxAgeNs = reader.durationOption('reuseLast', 'maxAge', maxAge, 'interval');
      if (otherwise === undefined) return { reuseMaxAgeNs, otherwise: 'absent' };
      const last = reader.byKind(finalRules, otherwise, token, "reuseLast's otherwise");
      return { reuseMaxAgeNs, otherwise: last?.otherwise ?? 'absent' };
    },
  },
};

/** Reads an input's missing-data policy, and checks that its selector can use it. */
export function readMissing(
  input: InputNode,
  policy: MissingPolicy<unknown>,
  reader: ContractReader,
): void {
  input.missing = reader.byKind(policyRules, policy, token, 'its policy') ?? input.missing;
  const picks = input.selection?.picks;
  if (picks === 'drain') {
    reader.report('TEMPORAL_POLICY_ON_DRAIN', 'drainAll is never missing; its batch may be empty');
  } else if (picks === 'next') {
    reader.report(
      'TEMPORAL_PREVIOUS_INVALID',
      'previous is never missing; it waits for its sample',
    );
  } else if (picks === 'span' && input.missing.reuseMaxAgeNs !== null) {
    reader.report('TEMPORAL_REUSE_ON_BATCH', 'reuseLast gives one sample, but this is a batch');
  }
}
