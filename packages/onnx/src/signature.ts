// Reads what an ONNX file declares of its inputs and outputs. The numbers are the fields of onnx.proto.
import { PbfReader } from 'pbf';

/** An input or output, as the file declares it. */
export interface DeclaredValue {
  name: string;
  /** onnxruntime's name for its element type. Absent unless it is a tensor. */
  type?: string;
  /** Each axis is an extent, a name, or `''` if it has neither. Absent if not even the rank is given. */
  shape?: (number | string)[];
}

/** A model's inputs and outputs. */
export interface Signature {
  readonly inputs: readonly DeclaredValue[];
  readonly outputs: readonly DeclaredValue[];
}

const elementTypes =
  'undefined float32 uint8 int8 uint16 int16 int32 int64 string bool float16 float64 uint32 uint64'.split(
    ' ',
  );

const VARINT = 0;
const BYTES = 2;

/** The values of one field of a message, be they integers or nested bytes. */
function valuesOf(message: Uint8Array, field: number): (number | Uint8Array)[] {
  const reader = new PbfReader(message);
  const values: (number | Uint8Array)[] = [];
  for (let tag = reader.nextField(); tag !== 0; tag = reader.nextField()) {
    if (tag === field && reader.type === VARINT) values.push(reader.readVarint(true));
    if (tag === field && reader.type === BYTES) values.push(reader.readBytes());
  }
  if (reader.pos !== message.length) throw new Error('a field is cut short');
  return values;
}

function messagesOf(message: Uint8Array | undefined, field: number): Uint8Array[] {
  return message ? valuesOf(message, field).filter((it) => typeof it !== 'number') : [];
}

function integerOf(message: Uint8Array, field: number): number {
  return valuesOf(message, field).find((it) => typeof it === 'number') ?? 0;
}

function textOf(message: Uint8Array, field: number): string {
  return new TextDecoder().decode(messagesOf(message, field)[0]?.slice());
}

function declared(valueInfo: Uint8Array): DeclaredValue {
  const name = textOf(valueInfo, 1);
  const [tensor] = messagesOf(messagesOf(valueInfo, 2)[0], 1);
  if (tensor === undefined) return { name };
  const [shape] = messagesOf(tensor, 2);
  // Some exporters write -1 or 0 for an axis that is open.
  const axisOf = (axis: Uint8Array): number | string =>
    Math.max(0, integerOf(axis, 1)) || textOf(axis, 2);
  const code = integerOf(tensor, 1);
  const type = elementTypes[code] ?? `element type ${code}`;
  return { name, type, shape: shape && messagesOf(shape, 1).map(axisOf) };
}

/** Throws for bytes that are no ONNX model. */
export function readSignature(model: Uint8Array): Signature {
  try {
    const [graph] = messagesOf(model, 7);
    if (graph === undefined) throw new Error('it has no graph');
    // An older model lists its weights among its inputs.
    const weights = new Set(messagesOf(graph, 5).map((tensor) => textOf(tensor, 8)));
    const inputs = messagesOf(graph, 11).map(declared);
    return {
      inputs: inputs.filter(({ name }) => !weights.has(name)),
      outputs: messagesOf(graph, 12).map(declared),
    };
  } catch (cause) {
    throw new Error('it is no ONNX model, or is damaged', { cause });
  }
}
