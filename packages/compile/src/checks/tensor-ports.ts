import { isTensorType } from '@hsdk/graph';
import { type Axis, describeSpec, maxTensorBytes, type TensorSpec } from '@hsdk/tensor';
import type { Draft } from '../draft/draft.ts';
import type { InputNode, OutputNode } from '../draft/nodes.ts';
import type { Problems } from '../draft/problems.ts';

/** Checks `retain`, `forwards` and the bounds of tensor outputs, and links what is forwarded. */
export function checkTensorPorts({ inputs, outputs, problems }: Draft): void {
  const nodes = new Map<unknown, InputNode>();
  for (const input of inputs) {
    const { type, retain } = input.port;
    nodes.set(input.port, input);
    if (retain === 0 || isTensorType(type)) continue;
    const message = `${input.path} has retain, but carries ${type.name}.`;
    problems.report('TENSOR_RETAIN_NOT_TENSOR', input, message, notTensor(input));
  }
  for (const output of outputs) {
    const { type, forwards } = output.port;
    if (!isTensorType(type)) {
      if (forwards.length === 0) continue;
      const message = `${output.path} has forwards, but carries ${type.name}.`;
      problems.report('TENSOR_FORWARD_OUTPUT_NOT_TENSOR', output, message, notTensor(output));
    } else if (forwards.length > 0) {
      for (const port of new Set(forwards)) link(nodes.get(port), output, type.spec, problems);
    } else if (maxTensorBytes(type.spec) === undefined) {
      const message = `${output.path} cannot have a pool, since ${type.name} may be of any size.`;
      problems.report('TENSOR_OUTPUT_UNBOUNDED', output, message, { provided: type.name });
    }
  }
}

function notTensor({ port }: InputNode | OutputNode): { required: string; provided: string } {
  return { required: 'a tensor', provided: port.type.name };
}

function link(
  input: InputNode | undefined,
  output: OutputNode,
  spec: TensorSpec,
  problems: Problems,
): void {
  if (input?.operator !== output.operator) {
    const message = `${output.path} forwards an input that ${output.operator.path} does not have.`;
    problems.report('TENSOR_FORWARD_FOREIGN', output, message);
    return;
  }
  if (!isTensorType(input.port.type)) {
    const message = `${output.path} forwards ${input.path}, which carries ${input.port.type.name}.`;
    problems.report('TENSOR_FORWARD_INPUT_NOT_TENSOR', output, message, notTensor(input));
    return;
  }
  output.forwards.push(input);
  input.forwardedTo.push(output);
  // With a pool of its own, an operator may convert whatever this producer sends. Without one it
  // can only forward, so what really arrives has to fit.
  const sent = maxTensorBytes(spec) === undefined ? input.flow?.from.port.type : undefined;
  const arriving = sent && isTensorType(sent) ? sent.spec : input.port.type.spec;
  if (canAgree(arriving, spec)) return;
  const message = `${output.path} forwards ${input.path}, whose tensors can never fit it.`;
  const shortfall = { required: describeSpec(spec), provided: describeSpec(arriving) };
  problems.report('TENSOR_FORWARD_SPEC_CONFLICT', output, message, shortfall);
}

function axesOverlap(a: Axis, b: Axis): boolean {
  if (typeof a === 'number') return typeof b === 'number' ? a === b : a <= b.max;
  return typeof b !== 'number' || b <= a.max;
}

/** Whether some tensor satisfies both specs. */
function canAgree(a: TensorSpec, b: TensorSpec): boolean {
  if (a.memory !== b.memory || (a.dtype && b.dtype && a.dtype !== b.dtype)) return false;
  if (a.channelOrder && b.channelOrder && a.channelOrder !== b.channelOrder) return false;
  const { shape } = b;
  if (a.shape === undefined || shape === undefined) return true;
  return a.shape.length === shape.length && a.shape.every((it, i) => axesOverlap(it, shape[i]));
}
