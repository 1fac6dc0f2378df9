import type { Row } from '../../harness/row.ts';
import { frameStream, reading } from '../../workloads/recordings/streams.ts';

export default {
  work: 'reading a recording of 1080p RGB frames as tensors, beside finding its messages',
  unit: 'ns a frame',
  size: { full: 100, quick: 30 },
  ...reading(frameStream),
} satisfies Row;
