import { type DeepReadonly, type Infer, t } from '@hsdk/graph';

/** A rectangle, as fractions of the frame's width and height. */
export const Box = t.struct('Box', { left: t.f32, top: t.f32, right: t.f32, bottom: t.f32 });
/** A value of {@link Box}. */
export type Box = Infer<typeof Box>;

/** One object in a frame. `label` is its class's name or `''`; `trackId` is 0 until it is tracked. */
export const Detection = t.struct('Detection', {
  box: Box,
  score: t.f32,
  classId: t.u32,
  label: t.text(64),
  trackId: t.u32,
});
/** A value of {@link Detection}. */
export type Detection = Infer<typeof Detection>;

/** The objects in one frame, sent with that frame's capture time. */
export const Detections = t.list(Detection, 300);
/** A value of {@link Detections}. */
export type Detections = Infer<typeof Detections>;

/** The intersection of two boxes over their union: 0 if they are apart, and 1 if they are the same. */
export function iou(a: Readonly<Box>, b: Readonly<Box>): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  if (!(width > 0 && height > 0)) return 0;
  return (width * height) / (area(a) + area(b) - width * height);
}

function area(box: Readonly<Box>): number {
  return (box.right - box.left) * (box.bottom - box.top);
}

/** Copies a box into another. */
function copyBox(from: Readonly<Box>, to: Box): void {
  to.left = from.left;
  to.top = from.top;
  to.right = from.right;
  to.bottom = from.bottom;
}

/** Copies a detection into another. */
export function copyDetection(from: DeepReadonly<Detection>, to: Detection): void {
  copyBox(from.box, to.box);
  to.score = from.score;
  to.classId = from.classId;
  to.label = from.label;
  to.trackId = from.trackId;
}
