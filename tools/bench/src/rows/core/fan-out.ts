import { Subject } from 'rxjs';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Checksum } from '../../workloads/checksum.ts';
import { Counter, Sum } from '../../workloads/integers.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import type { Stamped } from '../../workloads/stamped.ts';

const fourSums = (): Checksum[] => Array.from({ length: 4 }, () => new Checksum());

function hsdk(size: number): Promise<Trial> {
  const sums = fourSums();
  const work = pipeline((graph) => {
    const { out } = graph.op(Counter, 'source', size);
    for (const [index, sum] of sums.entries()) {
      graph.addFlow(out, graph.op(Sum, `sink${index}`, sum).in);
    }
  });
  return nsEach(size, () => work().then(() => sums));
}

function rxjs(size: number): Promise<Trial> {
  const sums = fourSums();
  const subject = new Subject<Stamped>();
  for (const sum of sums) subject.subscribe(({ time, value }) => sum.add(value, time));
  return nsEach(size, () => {
    for (let value = 0; value < size; value++) subject.next({ time: value * 1e6, value });
    subject.complete();
    return sums;
  });
}

export default {
  work: 'a source of stamped integers into four sinks',
  unit: 'ns a message',
  size: { full: 10_000_000, quick: 3_000_000 },
  contenders: { hsdk, 'RxJS 7': rxjs },
  targets: [faster('RxJS 7', 2)],
} satisfies Row;
