import { PbfWriter } from 'pbf';
import type { Library } from '../platform.ts';

type Field = readonly [number, number | string | readonly Field[]];

function write(fields: readonly Field[], writer: PbfWriter): void {
  for (const [tag, value] of fields) {
    if (typeof value === 'number') writer.writeVarintField(tag, value);
    else if (typeof value === 'string') writer.writeStringField(tag, value);
    else writer.writeMessage(tag, write, value);
  }
}

/** The model `y = -x` on floats. The numbers are the fields of onnx.proto. */
function negation(): Uint8Array {
  const floats: Field = [2, [[1, [[1, 1]]]]];
  const node: Field[] = [
    [1, 'x'],
    [2, 'y'],
    [4, 'Neg'],
  ];
  const graph: Field[] = [
    [1, node],
    [2, 'negation'],
    [11, [[1, 'x'], floats]],
    [12, [[1, 'y'], floats]],
  ];
  const writer = new PbfWriter();
  write(
    [
      [1, 8],
      [7, graph],
      [8, [[2, 17]]],
    ],
    writer,
  );
  return writer.finish();
}

/**
 * Whether onnxruntime reads and writes shared memory in place. That depends on the versions of both
 * Node and onnxruntime, so a model is run to see.
 */
export async function probeSharedMemory(ort: Library): Promise<boolean> {
  const memory = new SharedArrayBuffer(12);
  const [x, y] = [4, 8].map((offset) => new Float32Array(memory, offset, 1));
  x[0] = 1;
  const options = { logSeverityLevel: 4, intraOpNumThreads: 1 } as const;
  const session = await ort.InferenceSession.create(negation(), options);
  try {
    await session.run({ x: new ort.Tensor(x, [1]) }, { y: new ort.Tensor(y, [1]) });
    return y[0] === -1;
  } catch {
    return false;
  } finally {
    await session.release();
  }
}
