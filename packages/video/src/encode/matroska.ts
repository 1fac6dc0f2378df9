import { type ImageInfo, imageBytes } from '../image/spec.ts';

// Raw frames on a pipe carry no times, so they go to ffmpeg wrapped in the least Matroska that it
// accepts (RFC 9559). Every size and integer takes eight bytes, so that no length ever changes.

const ids = {
  ebml: '1a45dfa3',
  docType: '4282',
  segment: '18538067',
  info: '1549a966',
  timestampScale: '2ad7b1',
  tracks: '1654ae6b',
  trackEntry: 'ae',
  trackNumber: 'd7',
  trackType: '83',
  codecId: '86',
  defaultDuration: '23e383',
  video: 'e0',
  pixelWidth: 'b0',
  pixelHeight: 'ba',
  uncompressedFourCc: '2eb524',
  cluster: '1f43b675',
  timestamp: 'e7',
  simpleBlock: 'a3',
} as const;

const UNKNOWN_SIZE = Buffer.from('01ffffffffffffff', 'hex');
/** Track 1, at the cluster's own time, a key frame. */
const BLOCK_HEADER = Buffer.from('81000080', 'hex');
/** A cluster's id and size, then its timestamp's. */
const TIMESTAMP_OFFSET = 4 + 8 + 1 + 8;

function integer(value: number): Buffer {
  const bytes = Buffer.alloc(8);
  bytes.writeBigUInt64BE(BigInt(value));
  return bytes;
}

/** An element, short of its last `following` bytes. */
function element(name: keyof typeof ids, parts: readonly Buffer[], following = 0): Buffer {
  const body = Buffer.concat(parts);
  const size = integer(body.length + following);
  size[0] = 0x01;
  return Buffer.concat([Buffer.from(ids[name], 'hex'), size, body]);
}

const numeric = (name: keyof typeof ids, value: number): Buffer => element(name, [integer(value)]);
const textual = (name: keyof typeof ids, text: string): Buffer =>
  element(name, [Buffer.from(text, 'latin1')]);

/** What precedes the first frame. `frameNs` is the nominal gap, and how long the last frame lasts. */
export function streamHeader(image: ImageInfo, frameNs: number): Buffer {
  const track = [
    numeric('trackNumber', 1),
    numeric('trackType', 1),
    textual('codecId', 'V_UNCOMPRESSED'),
    numeric('defaultDuration', frameNs),
    element('video', [
      numeric('pixelWidth', image.width),
      numeric('pixelHeight', image.height),
      textual('uncompressedFourCc', image.fourCc),
    ]),
  ];
  return Buffer.concat([
    element('ebml', [textual('docType', 'matroska')]),
    Buffer.from(ids.segment, 'hex'),
    UNKNOWN_SIZE,
    element('info', [numeric('timestampScale', 1000)]),
    element('tracks', [element('trackEntry', track)]),
  ]);
}

/** What precedes each frame's pixels. One serves every frame, with {@link setFrameTime}. */
export function frameHeader(image: ImageInfo): Buffer {
  const bytes = imageBytes(image);
  const block = element('simpleBlock', [BLOCK_HEADER], bytes);
  return element('cluster', [numeric('timestamp', 0), block], bytes);
}

/** Sets the time in a frame header, in microseconds from the first frame. */
export function setFrameTime(header: Buffer, timeUs: number): void {
  header.writeUIntBE(timeUs, TIMESTAMP_OFFSET + 2, 6);
}
