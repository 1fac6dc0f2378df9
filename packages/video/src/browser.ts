// `@hsdk/video/browser`: where frames come from and go to in a page.
export type { CanvasSinkOptions } from './web/canvas-sink.ts';
export { CanvasSink } from './web/canvas-sink.ts';
export type { WebcamOptions } from './web/webcam.ts';
export { Webcam } from './web/webcam.ts';
