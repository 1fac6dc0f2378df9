import { ok, type Result, RuntimeError } from '@hsdk/diagnostics';
import { type Input, isFixedType, type Sample } from '@hsdk/graph';

/** Makes every field of an object throw, and with `deeply` those of the objects in it. */
function expire(value: object, get: () => never, deeply: boolean): void {
  for (const [key, inner] of Object.entries(value)) {
    if (deeply && typeof inner === 'object') expire(inner, get, true);
    Reflect.defineProperty(value, key, { get });
  }
}

/**
 * Has `selectedSample()` give a copy of the input's record, which throws from the moment that the
 * record would have been overwritten. The port's own method still does the reading, in a chain or not.
 */
export function catchKeptSamples(port: Input, path: string): void {
  const { type } = port;
  const refuse = (): never => {
    const message = `a selectedSample() of ${path} was kept, and a later sample has replaced it; use receive() to keep one`;
    throw new RuntimeError('Closed', message, { token: 'RUNTIME_SAMPLE_KEPT' });
  };
  let lent: Sample<unknown> | undefined;
  const selectedSample = (): Result<Sample<unknown>> => {
    const sample: Result<Sample<unknown>> = Object.getPrototypeOf(port).selectedSample.call(port);
    // A default has a record of its own.
    if (!sample.ok || sample.value.sequence < 0) return sample;
    const { data, captureTime, sequence } = sample.value;
    const isCopied = isFixedType(type) && typeof data === 'object';
    if (lent?.sequence === sequence) {
      // The same sample again, though a tensor has a new handle in each activation.
      return ok(isCopied ? lent : Object.assign(lent, { data }));
    }
    if (lent) expire(lent, refuse, isCopied);
    lent = { data: isCopied ? type.codec.clone(data) : data, captureTime, sequence };
    return ok(lent);
  };
  Object.defineProperty(port, 'selectedSample', { value: selectedSample });
}
