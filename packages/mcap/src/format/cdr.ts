export {
  bytesOf,
  CDR_HEADER_BYTES,
  CdrCursor,
  cdrKind,
  checkRoom,
  type MessageBytes,
} from '@hsdk/rosmsg/backend';
