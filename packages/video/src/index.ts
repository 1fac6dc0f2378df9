export type { AudioSpec } from './decode/audio.ts';
export { audioType } from './decode/audio.ts';
export type { DecodeOptions } from './decode/decoder.ts';
export type { ReconnectPolicy } from './decode/reconnect.ts';
export type { VideoFileOptions } from './decode/video-file.ts';
export { VideoFile } from './decode/video-file.ts';
export type { VideoStreamOptions } from './decode/video-stream.ts';
export { StreamStatus, VideoStream } from './decode/video-stream.ts';
export type { EncodeOptions } from './encode/encoder.ts';
export type { VideoWriterOptions } from './encode/video-writer.ts';
export { VideoWriter } from './encode/video-writer.ts';
export type { FilterOptions } from './ffmpeg/filters.ts';
export type { OpenOptions, StreamAddress } from './ffmpeg/input.ts';
export { probeStream, probeVideo } from './ffmpeg/probe.ts';
export type { VideoInfo } from './ffmpeg/report.ts';
export type { BoxStyle } from './image/box-painter.ts';
export { BoxPainter } from './image/box-painter.ts';
export type { ConvertOptions, Layout, Normalization } from './image/conversion.ts';
export { ImageConverter } from './image/converter.ts';
export type { DrawBoxesOptions } from './image/draw-boxes.ts';
export { DrawBoxes } from './image/draw-boxes.ts';
export { ConvertImage, NormalizeImage } from './image/operators.ts';
export type {
  ImageDType,
  ImageFormat,
  ImageSpec,
  ImageType,
  PixelFormat,
  Region,
} from './image/spec.ts';
export { imageType } from './image/spec.ts';
export type { ImageWeights } from './image/weights.ts';
