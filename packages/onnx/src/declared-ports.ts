import { RuntimeError, suggest } from '@hsdk/diagnostics';
import { type TensorType, t } from '@hsdk/graph';
import type { Axis } from '@hsdk/tensor';
import { platform } from '#platform';
import { check, dtypeByOnnxType, type TensorTypes } from './ports.ts';
import type { SessionOptions } from './session.ts';
import { type DeclaredValue, readSignature, type Signature } from './signature.ts';
import { tokens } from './tokens.ts';

/** The extent or bound of each axis that a model leaves open, by the axis's name. */
export type Axes = Readonly<Record<string, Axis>>;

interface Given extends Pick<SessionOptions, 'model'> {
  readonly inputs?: TensorTypes;
  readonly outputs?: TensorTypes;
  readonly axes?: Axes;
}

/** The types of a model's ports: those that were given, and otherwise those that its file declares. */
export function portsOf({ model, inputs, outputs, axes }: Given): {
  inputs: TensorTypes;
  outputs: TensorTypes;
} {
  if (inputs !== undefined && outputs !== undefined) {
    if (axes !== undefined)
      throw check.error('axes has no effect when inputs and outputs are given');
    return { inputs, outputs };
  }
  const signature = signatureOf(model);
  const open = [...signature.inputs, ...signature.outputs].flatMap(openAxes);
  for (const name of Object.keys(axes ?? {})) {
    if (open.includes(name)) continue;
    throw check.error(
      `axes names '${name}', which is no open axis of the model${suggest(name, open)}`,
    );
  }
  const known = new Map([...impliedAxes(signature.inputs, inputs), ...Object.entries(axes ?? {})]);
  const unread = [...(inputs ? [] : signature.inputs), ...(outputs ? [] : signature.outputs)];
  const missing = [...new Set(unread.flatMap(openAxes))].filter((name) => !known.has(name));
  if (missing.length > 0) {
    const entries = missing.map((name) => `'${name}': …`).join(', ');
    throw check.error(
      `the model leaves axes open; give each an extent or a { max } in axes: { ${entries} }`,
    );
  }
  const typesOf = (side: string, values: readonly DeclaredValue[]): TensorTypes =>
    Object.fromEntries(values.map((value) => [value.name, typeOf(side, value, known)]));
  return {
    inputs: inputs ?? typesOf('inputs', signature.inputs),
    outputs: outputs ?? typesOf('outputs', signature.outputs),
  };
}

function signatureOf(model: Given['model']): Signature {
  const isBytes = model instanceof Uint8Array;
  try {
    return readSignature(isBytes ? model : platform.read(platform.locate(model)));
  } catch (error) {
    const message = `could not read the ports of ${isBytes ? 'the model' : model}: ${(error as Error).message}`;
    throw new RuntimeError('Failure', message, { token: tokens.ONNX_MODEL_LOAD_FAILED });
  }
}

/** A value's axes. One with neither an extent nor a name is called after its place. */
function namedAxes({ name, shape = [] }: DeclaredValue): (number | string)[] {
  return shape.map((axis, index) => axis || `${name}[${index}]`);
}

function openAxes(value: DeclaredValue): string[] {
  return namedAxes(value).filter((axis) => typeof axis === 'string');
}

/** What the inputs' given types say of open axes. Without those, an open first axis is a batch of 1. */
function impliedAxes(inputs: readonly DeclaredValue[], types?: TensorTypes): [string, Axis][] {
  return inputs.flatMap((value) => {
    const batch = (value.shape?.length ?? 0) > 1 ? [1] : [];
    const extents = types?.[value.name]?.spec?.shape ?? batch;
    return namedAxes(value).flatMap((axis, index): [string, Axis][] =>
      typeof axis === 'string' && index < extents.length ? [[axis, extents[index]]] : [],
    );
  });
}

function typeOf(side: string, value: DeclaredValue, known: ReadonlyMap<string, Axis>): TensorType {
  const { name, type = 'a sequence or a map' } = value;
  const dtype = dtypeByOnnxType[type];
  if (dtype === undefined) {
    const advice = side === 'outputs' ? '; list the others in outputs' : '';
    throw check.error(`'${name}' is ${type} in the model, which no port can carry${advice}`);
  }
  if (value.shape === undefined) {
    throw check.error(`the model declares no shape for '${name}'; give the types of its ${side}`);
  }
  const extentOf = (axis: number | string) => (typeof axis === 'number' ? axis : known.get(axis));
  return t.tensor({ dtype, shape: namedAxes(value).map(extentOf) as Axis[] });
}
