import type { Row } from '../../harness/row.ts';
import { cutting } from '../../workloads/bags/cutting.ts';
import { camera } from '../../workloads/bags/sensors.ts';

export default {
  work: 'cutting a bag of 1080p RGB images by time and topic',
  size: { full: 24, quick: 16 },
  ...cutting(camera, ''),
} satisfies Row;
