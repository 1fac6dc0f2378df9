import { resizeRow } from '../../workloads/video/resize.ts';

export default resizeRow({ width: 320, height: 240 });
