import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { Busy } from '../../workloads/busy.ts';
import { type Observing, RELAYS, relayChain } from '../../workloads/observed.ts';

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
