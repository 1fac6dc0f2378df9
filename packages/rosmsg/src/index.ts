export type { CommonMessage, CommonName } from './definitions/common.ts';
export type { RosImageOptions } from './payloads/image.ts';
export { rosImage } from './payloads/image.ts';
export { RosImu } from './payloads/imu.ts';
export type { RosInit, RosType, RosTypeOptions } from './payloads/message.ts';
export { rosType } from './payloads/message.ts';
export type { RosPayload } from './payloads/payload.ts';
export type { RosPointCloudOptions } from './payloads/point-cloud.ts';
export { rosPointCloud } from './payloads/point-cloud.ts';
