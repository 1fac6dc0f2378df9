import type { Row } from '../../harness/row.ts';
import { flying } from '../../workloads/recordings/flight.ts';
import { frameStream } from '../../workloads/recordings/streams.ts';

export default {
  work: 'a run of 1080p RGB frames under the flight recorder, beside recording all of it',
  unit: 'ns a frame',
  size: { full: 150, quick: 60 },
  ...flying(frameStream),
} satisfies Row;
