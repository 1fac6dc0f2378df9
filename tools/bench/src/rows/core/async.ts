import { Readable } from 'node:stream';
import { concatMap, from, Observable } from 'rxjs';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { integers } from '../../workloads/chains.ts';
import { Checksum } from '../../workloads/checksum.ts';
import { type Carried, inHsdk, plainCompute, stepsOf } from '../../workloads/written.ts';

const chain = integers(4);
const steps = stepsOf<Promise<Carried>>(chain, 'async');

function* samples(count: number): Generator<Carried> {
  for (let value = 0; value < count; value++) yield { time: value * 1e6, value };
}

async function* asyncSamples(count: number): AsyncGenerator<Carried> {
  for (let value = 0; value < count; value++) yield { time: value * 1e6, value };
}

function rxjs(size: number, sources: Iterable<Observable<Carried>>): Promise<Trial> {
  const sum = new Checksum();
  return nsEach(size, async () => {
    for (const source$ of sources) {
      const piped = steps.reduce((source, step) => source.pipe(concatMap(step)), source$);
      await piped.forEach(({ time, value }) => {
        sum.add(value as number, time);
      });
    }
    return { ...sum };
  });
}

/**
 * A bare loop, as in the other rows, but of 1,000 samples at a time. `concatMap` has no backpressure,
 * and takes quadratic time over a whole stream in its queue.
 */
function* loops(count: number): Generator<Observable<Carried>> {
  for (let first = 0; first < count; first += 1000) {
    yield new Observable((subscriber) => {
      const end = Math.min(first + 1000, count);
      for (let value = first; value < end; value++) subscriber.next({ time: value * 1e6, value });
      subscriber.complete();
    });
  }
}

async function drain(source: AsyncIterable<Carried>): Promise<object> {
  const sum = new Checksum();
  for await (const { time, value } of source) sum.add(value as number, time);
  return { ...sum };
}

function streams(size: number): Promise<Trial> {
  const piped = steps.reduce((source, step) => source.map(step), Readable.from(samples(size)));
  return nsEach(size, () => drain(piped));
}

function generators(size: number): Promise<Trial> {
  async function* through(
    source: Iterable<Carried> | AsyncIterable<Carried>,
    step: (typeof steps)[number],
  ): AsyncGenerator<Carried> {
    for await (const sample of source) yield step(sample);
  }
  const [first, ...rest] = steps;
  return nsEach(size, () => drain(rest.reduce(through, through(samples(size), first))));
}

export default {
  work: 'integers through four async relays',
  unit: 'ns a message',
  size: { full: 300_000, quick: 60_000 },
  contenders: {
    hsdk: inHsdk(chain, (result) => `async ${plainCompute(result)}`),
    'RxJS 7': (size) => rxjs(size, loops(size)),
    'RxJS 7, async source': (size) => rxjs(size, [from(asyncSamples(size))]),
    'Node streams': streams,
    'async generators': generators,
  },
  targets: [
    faster('RxJS 7', 2),
    faster('RxJS 7, async source', 2),
    faster('Node streams', 2),
    faster('async generators', 2),
  ],
} satisfies Row;
