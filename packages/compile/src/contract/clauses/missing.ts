import { type FinalPolicy, isTensorType, type MissingPolicy, type PayloadType } from '@hsdk/graph';
import { describeMismatches, specMismatches, TensorHandle } from '@hsdk/tensor';
import type { InputNode } from '../../draft/nodes.ts';
import type { PlannedMissing } from '../../plan-graph.ts';
import type { ContractReader, Rules } from '../reader.ts';

const token = 'TEMPORAL_POLICY_INVALID';

function whyUnfit(type: PayloadType, value: unknown): string | undefined {
  if (!isTensorType(type)) {
    return type.accepts(value) ? undefined : type.explain(value, "safeDefault's value");
  }
  // Any other handle ends, while a default must last for every activation of every run.
  if (!(value instanceof TensorHandle) || value.role !== 'owned') {
    return "safeDefault's value must be a tensor from createTensor() or clone()";
  }
  const mismatches = specMismatches(value, type.spec);
  if (mismatches.length === 0) return undefined;
  return `safeDefault's tensor does not fit: ${describeMismatches(mismatches)}`;
}

const finalRules: Rules<FinalPolicy<unknown>, PlannedMissing> = {
  skip: { options: [], read: ({ kind }) => ({ reuseMaxAgeNs: null, otherwise: kind }) },
  safeDefault: {
    options: ['value'],
    read({ kind, value }, reader) {
      const { type } = (reader.subject as InputNode).port;
      const problem = value === undefined ? undefined : whyUnfit(type, value);
      if (problem) reader.report('TEMPORAL_DEFAULT_INVALID', problem, { required: type.name });
      return { reuseMaxAgeNs: null, otherwise: kind };
    },
  },
};

const policyRules: Rules<MissingPolicy<unknown>, PlannedMissing> = {
  ...finalRules,
  reuseLast: {
    options: ['maxAge', 'otherwise'],
    read({ maxAge, otherwise }, reader) {
      const reuseMaxAgeNs = reader.duration(maxAge, "reuseLast's maxAge", 'interval');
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
  } else if (picks === 'span' && input.missing.reuseMaxAgeNs !== null) {
    reader.report('TEMPORAL_REUSE_ON_BATCH', 'reuseLast gives one sample, but this is a batch');
  }
}
