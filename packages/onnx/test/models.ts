// Just enough of ONNX's protobuf to write small models. The numbers are the fields of onnx.proto.

const varint = (n) => (n < 128 ? [n] : [(n & 127) | 128, ...varint(n >>> 7)]);

function field(number, value) {
  if (typeof value === 'number') return [...varint(number << 3), ...varint(value)];
  const bytes = typeof value === 'string' ? [...Buffer.from(value)] : value.flat();
  return [...varint((number << 3) | 2), ...varint(bytes.length), ...bytes];
}

const elementTypes = { float32: 1, uint8: 2, int64: 7, string: 8, bool: 9, float16: 10 };

/** An axis is an extent or a symbol. Without a shape, none is declared. */
function valueInfo(name, [type, shape]) {
  const axes = shape?.map((axis) => field(1, [field(typeof axis === 'number' ? 1 : 2, axis)]));
  const tensor = [field(1, elementTypes[type]), axes ? field(2, axes) : []];
  return [field(1, name), field(2, [field(1, tensor)])];
}

/** The bytes of a model. A node is `[operation, inputs, output]`; a value is `[type, shape]`. */
export function model(inputs, nodes, outputs, weights = []) {
  const graph = [
    ...nodes.map(([operation, from, to]) =>
      field(1, [...from.map((name) => field(1, name)), field(2, to), field(4, operation)]),
    ),
    field(2, 'test'),
    ...weights.map((tensor) => field(5, tensor)),
    ...Object.entries(inputs).map(([name, value]) => field(11, valueInfo(name, value))),
    ...Object.entries(outputs).map(([name, value]) => field(12, valueInfo(name, value))),
  ];
  return Uint8Array.from([field(1, 8), field(7, graph), field(8, [field(2, 17)])].flat());
}

/** The bytes of a model that gives zeros, whatever its input. */
export function zerosModel(input, inputShape, output, outputShape) {
  const bytes = new Array(outputShape.reduce((size, axis) => size * axis, 4)).fill(0);
  const axes = outputShape.map((axis) => field(1, axis));
  const zeros = [...axes, field(2, elementTypes.float32), field(8, 'zeros'), field(9, bytes)];
  const [from, to] = [{ [input]: ['float32', inputShape] }, { [output]: ['float32', outputShape] }];
  return model(from, [['Abs', ['zeros'], output]], to, [zeros]);
}
