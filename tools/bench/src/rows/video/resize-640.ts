import { resizeRow } from '../../workloads/video/resize.ts';

export default resizeRow({ width: 640, height: 640 });
