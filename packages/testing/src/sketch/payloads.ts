import type { Result } from '@hsdk/diagnostics';
import { type Infer, type Output, type PayloadType, type Time, t } from '@hsdk/graph';
import { isTensor, type TensorLoan } from '@hsdk/tensor';
import type { OutputSketch } from './sketch.ts';

const types = {
  struct: t.struct('Sketched', { data: t.u32 }),
  list: t.list(t.struct('Sketched', { label: t.text(10), data: t.u32 }), 3),
  message: t.message<{ data: number }>('Sketched', { maxBytes: 16 }),
  tensor: t.tensor({ dtype: 'u32', shape: [1] }),
};

/** The type of a sketched output. */
export function typeOf(output: OutputSketch | undefined): PayloadType {
  return output?.payload ? types[output.payload] : t.u32;
}

/** Lists of several lengths, each of whose elements carries the number twice. */
function listOf(data: number): Infer<typeof types.list> {
  return Array.from({ length: 1 + (data % 3) }, () => ({ label: `${data}`, data }));
}

/** NaN for a list that is not as it was sent. */
function numberInList(items: Infer<typeof types.list>): number {
  const data = items[0]?.data;
  const isWhole = items.every((it) => it.data === data && it.label === `${data}`);
  return isWhole && items.length === 1 + (data % 3) ? data : Number.NaN;
}

/** The number that a sample of any sketched payload carries. */
export function numberIn(value: unknown): number {
  if (typeof value === 'number') return value;
  if (Array.isArray(value)) return numberInList(value);
  return isTensor(value) ? Number(value.data[0]) : (value as { data: number }).data;
}

/** Emits a number as the output's payload. */
export function emitNumber(output: Output, data: number, captureTime: Time | undefined): Result {
  if (output.type === t.u32) return output.emit(data, captureTime);
  if (output.type === types.list) return output.emit(listOf(data), captureTime);
  if (output.type !== types.tensor) return output.emit({ data }, captureTime);
  const loan = output.allocateTensor();
  if (!loan.ok) return loan;
  const tensor = loan.value as TensorLoan<'u32'>;
  tensor.data[0] = data;
  const result = output.emit(tensor, captureTime);
  if (!result.ok) tensor.cancel();
  return result;
}
