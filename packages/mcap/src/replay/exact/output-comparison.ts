import { isFixedType, isTensorType, type PayloadType } from '@hsdk/graph';
import { bytesOf } from '@hsdk/rosmsg/backend';
import type { Tensor } from '@hsdk/tensor';
import type { SampleDifference } from '../../compare/report.ts';
import type { PortTally } from '../../compare/tally.ts';
import { fromFingerprint } from '../../compare/values.ts';
import { MOMENT_BYTES } from '../../format/entries.ts';
import { Fingerprinter, Form } from '../../format/fingerprint.ts';
import { packerOf } from '../../format/packing.ts';
import type { Emit } from './step-reader.ts';

/** Compares one output's values with the recorded ones. */
export class OutputComparison {
  private readonly fingerprinter: Fingerprinter;

  constructor(
    private readonly type: PayloadType,
    readonly tally: PortTally,
  ) {
    this.fingerprinter = new Fingerprinter(type);
  }

  /** Counts a sample in the tally, and gives its first difference. */
  compare(
    emit: Emit,
    sequence: number,
    value: unknown,
    captureTime: number,
  ): SampleDifference | undefined {
    const { tally, fingerprinter, type } = this;
    const place = { sequence, captureTime: emit.view.getFloat64(emit.at, true) };
    const isOnTime = captureTime === place.captureTime;
    if (formOf(emit) === Form.Unknown) {
      tally.uncompared++;
      if (isOnTime) return undefined;
      return tally.addOther(place, 'capture time', `${place.captureTime} ns`, `${captureTime} ns`);
    }
    const parts = fingerprinter.take(value);
    const bytes = parts.length === 1 ? parts[0] : Buffer.concat(parts);
    if (isOnTime && fingerprinter.form === formOf(emit) && hasFingerprint(emit, bytes)) {
      tally.compared++;
      return undefined;
    }
    // Equal values can differ as bytes: in the bits of a NaN, or the order of an object's keys.
    const actual =
      emit.value && fingerprinter.form === Form.Checksum
        ? fromFingerprint(type, Form.Whole, Buffer.concat(packerOf(type)(value)))
        : fromFingerprint(type, fingerprinter.form, bytes);
    return tally.addPair(place, this.recorded(emit), actual, captureTime);
  }

  /** The value that an emit had, or a `ValueSummary` if the file lacks it. */
  recorded(emit: Emit): unknown {
    if (emit.value && formOf(emit) === Form.Checksum) return emit.value();
    const { view, at, end } = emit;
    const bytes = bytesOf({ view, start: at + MOMENT_BYTES, end });
    return fromFingerprint(this.type, formOf(emit), bytes);
  }

  /** A copy of an emitted value, as a receiver's queue would have made it. */
  keep(value: unknown): unknown {
    const { type } = this;
    if (isTensorType(type)) return (value as Tensor).clone();
    if (!isFixedType(type) || typeof value !== 'object') return value;
    const view = new DataView(new ArrayBuffer(type.codec.bytes));
    type.codec.write(view, 0, value);
    return type.codec.read(view, 0);
  }
}

function formOf({ view, at }: Emit): number {
  return view.getUint8(at + 8);
}

function hasFingerprint({ view, at, end }: Emit, bytes: Uint8Array): boolean {
  const start = at + MOMENT_BYTES;
  if (bytes.length !== end - start) return false;
  for (let index = 0; index < bytes.length; index++) {
    if (bytes[index] !== view.getUint8(start + index)) return false;
  }
  return true;
}
