import type { Row } from '../harness/row.ts';
import { faster } from '../harness/targets.ts';
import { integers } from './chains.ts';
import { inMost, MOST } from './most.ts';
import { evaluate, inHsdk, inRxjs } from './written.ts';

/** The row of a chain of integers with more relays than `core/chain` has. */
export function longChain(relays: number): Row {
  const chain = integers(relays);
  const steps = Array.from({ length: relays }, (_, k) =>
    evaluate<(value: number) => number>(`(value) => ${chain.step(k)}`),
  );
  return {
    work: `a source of stamped integers, ${relays} relays of ${relays} classes, a sink`,
    unit: 'ns a message',
    size: { full: 1_000_000, quick: 200_000 },
    contenders: { hsdk: inHsdk(chain), 'RxJS 7': inRxjs(chain), [MOST]: inMost(steps) },
    targets: [faster('RxJS 7', 3), faster(MOST, 1)],
  };
}
