import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { integers } from '../../workloads/chains.ts';
import { rxjsChain } from '../../workloads/relays.ts';
import { type Compute, inHsdk } from '../../workloads/written.ts';

/** The steps of `core/chain`, so that its peer serves here too. */
const STEPS = ['+ 1', '^ 5', '+ 7', '& 0xffffff', '* 3', '- 11', '>> 1', '| 2'];
const chain = { ...integers(STEPS.length), step: (k: number): string => `value ${STEPS[k]}` };

const reading =
  (method: string): Compute =>
  (result) =>
    `compute() {
      const { data: value, captureTime } = this.in.${method}().unwrap();
      return this.out.emit(${result}, captureTime);
    }`;

export default {
  work: 'eight relays that each read a sample with its capture time, and pass that on',
  unit: 'ns a message',
  size: { full: 3_000_000, quick: 600_000 },
  contenders: {
    'hsdk receive()': inHsdk(chain, reading('receive')),
    'hsdk selectedSample()': inHsdk(chain, reading('selectedSample')),
    'RxJS 7': rxjsChain,
  },
  targets: [faster('RxJS 7', 2, 'hsdk receive()'), faster('RxJS 7', 2, 'hsdk selectedSample()')],
} satisfies Row;
