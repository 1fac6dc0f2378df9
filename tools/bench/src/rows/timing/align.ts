import { Contract, nearestWithin, onAligned, onWindow, seconds, us } from '@hsdk/graph';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { expectedPairs, pairing } from '../../workloads/pairs.ts';
import { approximateTime } from '../../workloads/ros.ts';

const window = us(500);

export default {
  work: 'two sources at 10:1, paired by capture time, then a sink',
  unit: 'ns a sample',
  size: { full: 5_500_000, quick: 1_100_000 },
  contenders: {
    onAligned: pairing(({ slow, fast }) =>
      new Contract().trigger(onAligned({ ports: [slow, fast], window })),
    ),
    onWindow: pairing(({ slow, fast }) =>
      new Contract()
        .trigger(onWindow({ anchor: slow, maxWait: seconds(1) }))
        .input(fast, nearestWithin({ maxSkew: window })),
    ),
    'ROS message_filters': approximateTime,
  },
  expected: expectedPairs,
  targets: [
    faster('ROS message_filters', 4, 'onAligned'),
    faster('ROS message_filters', 4, 'onWindow'),
  ],
} satisfies Row;
