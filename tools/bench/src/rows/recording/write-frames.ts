import type { Row } from '../../harness/row.ts';
import { frameStream, writing } from '../../workloads/recordings/streams.ts';

export default {
  work: 'a whole recorded run of 1080p RGB frames, beside writing them ready encoded',
  unit: 'ns a frame',
  size: { full: 100, quick: 30 },
  ...writing(frameStream),
} satisfies Row;
