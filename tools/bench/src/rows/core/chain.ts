import { Readable, Transform, Writable } from 'node:stream';
import { pipeline as pipe } from 'node:stream/promises';
import { map, range } from 'rxjs';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Checksum } from '../../workloads/checksum.ts';
import { Counter, Sum } from '../../workloads/integers.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { relayClasses, relayFunctions, rxjsChain } from '../../workloads/relays.ts';
import type { Stamped } from '../../workloads/stamped.ts';

function hsdk(size: number): Promise<Trial> {
  const work = pipeline((graph, sum) => {
    let { out } = graph.op(Counter, 'source', size);
    for (const [index, Relay] of relayClasses.entries()) {
      const relay = graph.op(Relay, `relay${index}`);
      graph.addFlow(out, relay.in);
      out = relay.out;
    }
    graph.addFlow(out, graph.op(Sum, 'sink', sum).in);
  });
  return nsEach(size, work);
}

/** The other RxJS contender has a hand-written loop as its source; this is the stock one. */
function rxjsFromRange(size: number): Promise<Trial> {
  return rxjsChain(size, range(0, size).pipe(map((value) => ({ time: value * 1e6, value }))));
}

function streams(size: number): Promise<Trial> {
  const sum = new Checksum();
  let value = 0;
  const source = new Readable({
    objectMode: true,
    read(): void {
      this.push(value < size ? { time: value * 1e6, value: value++ } : null);
    },
  });
  const relays = relayFunctions.map(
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
  return nsEach(size, async () => {
    await pipe([source, ...relays, sink]);
    return { ...sum };
  });
}

export default {
  work: 'a source of stamped integers, eight relays of eight classes, a sink',
  unit: 'ns a message',
  size: { full: 3_000_000, quick: 600_000 },
  contenders: {
    hsdk,
    'RxJS 7': rxjsChain,
    'RxJS 7 from range()': rxjsFromRange,
    'Node streams': streams,
  },
  targets: [faster('RxJS 7', 2), faster('RxJS 7 from range()', 2), faster('Node streams', 6)],
} satisfies Row;
