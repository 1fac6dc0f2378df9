import type { Contender, Row, Skipped, Trial } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { type PayloadName, payloadNamed, payloadNames } from './table.ts';

/** Carries `count` values of a payload, and times them. */
export type Carrier = (payload: PayloadName, count: number) => Promise<Trial | Skipped>;

/** What a row over the payloads compares. */
export interface Comparison extends Pick<Row, 'work' | 'size'> {
  readonly own: Carrier;
  readonly peerName: string;
  readonly peer: Carrier;
  /** The same peer, with many values in each message. It sends twice as many. */
  readonly batchingPeer?: Carrier;
  /** The peer is slower, and so sends only this share as many. */
  readonly peerShare: number;
  readonly names?: readonly PayloadName[];
  /** How many times as fast as the peer hsdk is to be; 2 unless given. */
  readonly times?: number;
}

/** A row with hsdk and its peer for each payload. */
export function payloadRow(comparison: Comparison): Row {
  const {
    work,
    size,
    own,
    peerName,
    peer,
    batchingPeer,
    peerShare,
    names = payloadNames,
    times = 2,
  } = comparison;
  const batched = (name: PayloadName): string => `${peerName}, batched, ${name}`;
  const contender =
    (carry: Carrier, name: PayloadName, share: number): Contender =>
    (count) =>
      carry(name, Math.ceil(Math.max(10, count * share * payloadNamed(name).share)));
  return {
    work,
    unit: 'ns a message',
    size,
    repeats: { full: 1, quick: 1 },
    contenders: Object.fromEntries(
      names.flatMap((name) => [
        [`hsdk, ${name}`, contender(own, name, 1)],
        [`${peerName}, ${name}`, contender(peer, name, peerShare)],
        ...(batchingPeer ? [[batched(name), contender(batchingPeer, name, 2 * peerShare)]] : []),
      ]),
    ),
    expected: () => true,
    targets: names.flatMap((name) => [
      faster(`${peerName}, ${name}`, times, `hsdk, ${name}`),
      ...(batchingPeer ? [faster(batched(name), 1, `hsdk, ${name}`)] : []),
    ]),
  };
}
