// What needs neither Node nor ffmpeg.

export type { CropDetectionsOptions } from './detection/crop-detections.ts';
export { CropDetections } from './detection/crop-detections.ts';
export type { DecodeSsdOptions } from './detection/decode-ssd.ts';
export { DecodeSsd } from './detection/decode-ssd.ts';
export type { DecodeYoloOptions } from './detection/decode-yolo.ts';
export { DecodeYolo } from './detection/decode-yolo.ts';
export type { DetectionOptions } from './detection/decoder.ts';
export type { DetectionStyle } from './detection/detection-painter.ts';
export { DetectionPainter } from './detection/detection-painter.ts';
export { Box, Detection, Detections, iou } from './detection/detections.ts';
export type { DrawDetectionsOptions } from './detection/draw-detections.ts';
export { DrawDetections } from './detection/draw-detections.ts';
export type { TrackOptions } from './detection/track-detections.ts';
export { TrackDetections } from './detection/track-detections.ts';
export type { BoxStyle } from './drawing/box-painter.ts';
export { BoxPainter } from './drawing/box-painter.ts';
export type { DrawBoxesOptions } from './drawing/draw-boxes.ts';
export { DrawBoxes } from './drawing/draw-boxes.ts';
export type { ConvertOptions, Layout, Normalization } from './image/conversion.ts';
export type {
  ImageDType,
  ImageFormat,
  ImageSpec,
  ImageType,
  PixelFormat,
  Region,
  Samples as ImageSamples,
} from './image/spec.ts';
export { imageType } from './image/spec.ts';
export { ImageConverter } from './resampling/converter.ts';
export type { CropOptions } from './resampling/cropper.ts';
export { ImageCropper } from './resampling/cropper.ts';
export { ConvertImage, NormalizeImage } from './resampling/operators.ts';
export type { ColumnTaps, Taps } from './resampling/taps.ts';
export type { ImageWeights } from './resampling/weights.ts';
