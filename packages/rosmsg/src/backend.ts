// `@hsdk/rosmsg/backend`: what readers and writers of bags and live topics need, and their users do not.
export { copyBytes } from './cdr/copy-bytes.ts';
export type { MessageBytes } from './cdr/cursor.ts';
export {
  bytesOf,
  CDR_HEADER_BYTES,
  CdrCursor,
  checkRoom,
  messageOf,
} from './cdr/cursor.ts';
export type { Decoder } from './cdr/decoder.ts';
export { fieldsReader, messageDecoder } from './cdr/decoder.ts';
export type { Read } from './cdr/reader.ts';
export { CdrReader } from './cdr/reader.ts';
export type { HeaderFinder } from './cdr/stamp.ts';
export { atStart, headerFinderOf, isHeader, Stamp } from './cdr/stamp.ts';
export type { Header } from './cdr/writer.ts';
export { CdrWriter } from './cdr/writer.ts';
export { commonDefinition } from './definitions/common.ts';
export type { Definitions, Field, TypeFields } from './definitions/fields.ts';
export { numberBytes, shortName } from './definitions/fields.ts';
export { fieldsOf, layoutOf, typeOf, usedTypes } from './definitions/layout.ts';
export { parseRos2idl } from './definitions/ros2idl.ts';
export { parseRos2msg } from './definitions/ros2msg.ts';
export { imuDecoder } from './payloads/imu.ts';
export type { RosCodec } from './payloads/payload.ts';
export { checkRosPayload } from './payloads/payload.ts';
export type { Image } from './payloads/pixels.ts';
export { copyPixels, imageTensor, readImage, writeImageHead } from './payloads/pixels.ts';
