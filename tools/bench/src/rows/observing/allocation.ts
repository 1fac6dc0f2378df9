import { bytesEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { atMost } from '../../harness/targets.ts';
import { RELAYS, relayChain } from '../../workloads/observed.ts';
import { relayClasses } from '../../workloads/relays.ts';

function chain(observed: boolean): Contender {
  return (size) => bytesEach(size * (RELAYS + 1), relayChain(size, relayClasses[0], observed));
}

export default {
  work: 'heap allocated over a whole run of a chain, with an observer of every publication and activation',
  unit: 'bytes a message',
  size: { full: 1_000_000, quick: 1_000_000 },
  repeats: { full: 3, quick: 1 },
  contenders: { observed: chain(true), plain: chain(false) },
  targets: [atMost('observed', 1)],
} satisfies Row;
