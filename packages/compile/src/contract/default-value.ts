import { isTensorType, type PayloadType } from '@hsdk/graph';
import { describeMismatches, specMismatches, TensorHandle } from '@hsdk/tensor';
import type { InputNode } from '../draft/nodes.ts';
import type { ContractReader } from './reader.ts';

function whyInvalid(type: PayloadType, value: unknown, owner: string): string | undefined {
  if (!isTensorType(type)) {
    return type.accepts(value) ? undefined : type.explain(value, `${owner} value`);
  }
  // Any other handle ends, while a default must last for every activation of every run.
  if (!(value instanceof TensorHandle) || value.role !== 'owned') {
    return `${owner} value must be a tensor from createTensor() or clone()`;
  }
  const mismatches = specMismatches(value, type.spec);
  if (mismatches.length === 0) return undefined;
  return `${owner} tensor does not fit: ${describeMismatches(mismatches)}`;
}

/** Checks a value that stands in for a sample of the input that is being read. */
export function checkDefault(value: unknown, owner: string, reader: ContractReader): void {
  const { type } = (reader.subject as InputNode).port;
  const problem = value === undefined ? undefined : whyInvalid(type, value, owner);
  if (problem) reader.report('TEMPORAL_DEFAULT_INVALID', problem, { required: type.name });
}
