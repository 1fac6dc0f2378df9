import { RuntimeError } from '@hsdk/diagnostics';
import { axisBound, describeSpec, type TensorSpec } from '@hsdk/tensor';
import type { InferenceSession } from 'onnxruntime-node';
import { dtypeByOnnxType, type TensorTypes } from './ports.ts';
import { tokens } from './tokens.ts';

type Metadata = InferenceSession.ValueMetadata;

/** The error for ports that a model does not agree with. */
export function mismatch(problems: readonly string[]): RuntimeError {
  const message = `the model disagrees with the ports: ${problems.join('; ')}`;
  return new RuntimeError('Incompatible', message, { token: tokens.ONNX_MODEL_MISMATCH });
}

/** Says how a model's input or output differs from its port. */
export function describeDifference(side: string, value: Metadata, spec: TensorSpec): string {
  return `${side} '${value.name}' is ${describeValue(value)} in the model, but its port is ${describeSpec(spec).replace('@host', '')}`;
}

function describeValue(value: Metadata): string {
  if (!value.isTensor) return 'a sequence or a map';
  return `${dtypeByOnnxType[value.type] ?? value.type}[${value.shape.map((axis) => (axis === '' ? '?' : axis))}]`;
}

/** Throws unless every input has a port, and every port fits what the model declares. */
export function checkPorts(
  session: InferenceSession,
  inputs: TensorTypes,
  outputs: TensorTypes,
): void {
  const problems = [
    ...session.inputMetadata
      .filter(({ name }) => !Object.hasOwn(inputs, name))
      .map((value) => `input '${value.name}', ${describeValue(value)}, has no port`),
    ...differences('input', session.inputMetadata, inputs),
    ...differences('output', session.outputMetadata, outputs),
  ];
  if (problems.length > 0) throw mismatch(problems);
}

function differences(
  side: 'input' | 'output',
  values: readonly Metadata[],
  types: TensorTypes,
): string[] {
  return Object.entries(types).flatMap(([name, { spec }]) => {
    const value = values.find((it) => it.name === name);
    if (value) return fits(side, value, spec) ? [] : [describeDifference(side, value, spec)];
    const known = values.map((it) => `'${it.name}' ${describeValue(it)}`).join(', ');
    return [`it has no ${side} '${name}', only ${known}`];
  });
}

function fits(
  side: 'input' | 'output',
  value: Metadata,
  { dtype, shape = [] }: TensorSpec,
): boolean {
  if (!value.isTensor || dtypeByOnnxType[value.type] !== dtype) return false;
  // onnxruntime reports an undeclared shape as it does a scalar's, so only a run can tell.
  if (value.shape.length === 0) return true;
  return (
    value.shape.length === shape.length &&
    value.shape.every((extent, index) => {
      const axis = shape[index];
      if (typeof extent === 'string' || extent === axis) return true;
      return side === 'output' && typeof axis !== 'number' && extent <= axisBound(axis);
    })
  );
}
