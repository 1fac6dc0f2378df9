import { Readable, Transform, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Observable } from 'rxjs';
import type { Checksum } from './checksum.ts';

/** How the peers carry a capture time. */
export interface Stamped {
  readonly time: number;
  readonly value: number;
}

/** The peers' `Counter`. A bare loop is the quickest source that RxJS has. */
export function counter$(count: number): Observable<Stamped> {
  return new Observable((subscriber) => {
    for (let value = 0; value < count; value++) subscriber.next({ time: value * 1e6, value });
    subscriber.complete();
  });
}

/** The peers' `Counter`, the steps and a sink, as Node's object streams. */
export function throughStreams(
  count: number,
  steps: readonly ((sample: Stamped) => unknown)[],
  sum: Checksum,
): Promise<void> {
  let value = 0;
  const source = new Readable({
    objectMode: true,
    read(): void {
      this.push(value < count ? { time: value * 1e6, value: value++ } : null);
    },
  });
  const relays = steps.map(
    (step) =>
      new Transform({ objectMode: true, transform: (sample, _, done) => done(null, step(sample)) }),
  );
  const sink = new Writable({
    objectMode: true,
    write(sample: Stamped, _, done): void {
      sum.add(sample.value, sample.time);
      done();
    },
  });
  return pipeline([source, ...relays, sink]);
}
