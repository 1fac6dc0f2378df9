import type { Outcome } from '@hsdk/graph';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { Stage } from '../../workloads/integers.ts';
import { type Observing, RELAYS, relayChain } from '../../workloads/observed.ts';

class Busy extends Stage {
  compute(): Outcome {
    const untilMs = performance.now() + 0.01;
    while (performance.now() < untilMs);
    return this.out.emit(this.in.receiveData().unwrap());
  }
}

function chain(observer: Observing): Contender {
  return (size) => nsEach(size * RELAYS, relayChain(size, Busy, observer));
}

export default {
  work: 'four operators of 10 µs between a source and a sink, all six observed',
  unit: 'ns for each of the four',
  size: { full: 25_000, quick: 10_000 },
  contenders: { observed: chain('timed'), plain: chain('none') },
  targets: [within('observed', 1.05, 'plain')],
} satisfies Row;
