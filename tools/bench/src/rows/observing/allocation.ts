import { bytesEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { atMost } from '../../harness/targets.ts';
import { type Observing, RELAYS, relayChain } from '../../workloads/observed.ts';
import { relayClasses } from '../../workloads/relays.ts';

function chain(observer: Observing): Contender {
  return (size) => bytesEach(size * (RELAYS + 1), relayChain(size, relayClasses[0], observer));
}

export default {
  work: 'heap allocated over a whole run of a chain, with an observer of every publication and activation',
  unit: 'bytes a message',
  size: { full: 1_000_000, quick: 1_000_000 },
  repeats: { full: 3, quick: 1 },
  contenders: { observed: chain('timed'), untimed: chain('untimed'), plain: chain('none') },
  targets: [atMost('observed', 1), atMost('untimed', 1)],
} satisfies Row;
