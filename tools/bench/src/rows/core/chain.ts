import { map, range } from 'rxjs';
import { nsEach } from '../../harness/meters.ts';
import type { Row, Trial } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Checksum } from '../../workloads/checksum.ts';
import { Counter, Sum } from '../../workloads/integers.ts';
import { inMost, MOST } from '../../workloads/most.ts';
import { pipeline } from '../../workloads/pipeline.ts';
import { addRelays, relayFunctions, rxjsChain } from '../../workloads/relays.ts';
import { throughStreams } from '../../workloads/stamped.ts';
import { steps } from '../../workloads/steps.ts';

function hsdk(size: number): Promise<Trial> {
  const work = pipeline((graph, sum) => {
    const out = addRelays(graph, graph.op(Counter, 'source', size).out);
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
  return nsEach(size, async () => {
    await throughStreams(size, relayFunctions, sum);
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
    [MOST]: inMost(steps),
    'Node streams': streams,
  },
  targets: [
    faster('RxJS 7', 2.5),
    faster('RxJS 7 from range()', 2.5),
    faster(MOST, 1),
    faster('Node streams', 6),
  ],
} satisfies Row;
