import { Input, Operator, type Outcome, type PayloadType } from '@hsdk/graph';
import { check } from '../arguments.ts';
import type { Source } from '../operator-types.ts';
import { forwarding } from './step-operator.ts';

/** What {@link merge} makes. */
export interface Merge<P extends PayloadType> extends Source<P> {
  /** An input for each of the streams to merge. */
  readonly in: readonly Input<P>[];
}

const maxInputs = 4096;

/**
 * Joins `count` streams of one type, on `in[0]`, `in[1]` and so on, in order of arrival. It ends when
 * all of them have.
 */
export function merge<P extends PayloadType>(type: P, count = 2): new () => Merge<P> {
  const valid = Number.isInteger(count) && count >= 1 && count <= maxInputs;
  check.that(valid, "merge's count", count, `an integer from 1 to ${maxInputs}`);
  return class MergeStreams extends Operator {
    readonly in = Array.from({ length: count }, () => new Input(type));
    readonly out = forwarding(type, this.in);

    compute(): Outcome {
      let index = 0;
      while (this.in[index].state !== 'selected') index++;
      return this.out.emit(this.in[index].selectedSample().unwrap().data);
    }
  };
}
