import type { PayloadType, Received, Sample } from '@hsdk/graph';
import { check } from '../arguments.ts';
import type { SinkClass } from '../operator-types.ts';
import { CallerSink } from './caller-sink.ts';

/** An array that can take values of type `T`. A bare `[]` is a `never[]`. */
type Into<T> = { push: (item: T) => unknown } | never[];

/** Appends each value to an array, in every run of the plan. Tensors are cloned. */
export function collect<P extends PayloadType>(type: P, into: Into<Received<P>>): SinkClass<P> {
  checkArray('collect', into);
  return class Collect extends CallerSink<P> {
    constructor() {
      super(type);
    }

    compute(): void {
      into.push(this.keepData() as never);
    }
  };
}

/** Like {@link collect}, with each value's capture time and sequence. */
export function collectSamples<P extends PayloadType>(
  type: P,
  into: Into<Sample<Received<P>>>,
): SinkClass<P> {
  checkArray('collectSamples', into);
  return class CollectSamples extends CallerSink<P> {
    constructor() {
      super(type);
    }

    compute(): void {
      into.push(this.keepSample() as never);
    }
  };
}

function checkArray(factory: string, into: Into<never>): void {
  const valid = typeof into?.push === 'function' && !Object.isFrozen(into);
  check.that(valid, `${factory}'s second argument`, into, 'an array that is not frozen');
}
