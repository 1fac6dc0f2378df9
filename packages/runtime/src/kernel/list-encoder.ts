import type { FixedType } from '@hsdk/graph';
import { type CheckedWrite, checkedWrite } from '@hsdk/graph/backend';
import type { Edge } from '../edges/edge.ts';
import { EncodedValue } from '../edges/storage/encoded-value.ts';

/** By the type's check, so that ports of one type share the code that V8 has optimised. */
const writers = new WeakMap<object, CheckedWrite | undefined>();

/** Checks an emitted value of varying length as it encodes it, once for all of its receivers. */
export class ListEncoder {
  private constructor(
    private readonly write: CheckedWrite,
    private readonly encoded: EncodedValue,
  ) {}

  static of(type: FixedType, edges: readonly Edge[]): ListEncoder | undefined {
    if (!writers.has(type.accepts)) writers.set(type.accepts, checkedWrite(type));
    const write = writers.get(type.accepts);
    if (write === undefined) return undefined;
    const draft = edges.find((edge) => edge.draft)?.draft;
    return new ListEncoder(
      write,
      draft ?? new EncodedValue(new DataView(new ArrayBuffer(type.codec.bytes))),
    );
  }

  /** Its bytes, until the next call. Undefined if the type refuses it. */
  encode(value: unknown): EncodedValue | undefined {
    const { encoded } = this;
    encoded.start = encoded.nextStart;
    const end = this.write(encoded.view, encoded.start, value);
    encoded.size = end - encoded.start;
    return end < 0 ? undefined : encoded;
  }
}
