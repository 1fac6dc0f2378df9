import { Graph } from '@hsdk/graph';
import {
  ConvertImage,
  DrawBoxes,
  NormalizeImage,
  VideoFile,
  VideoStream,
  VideoWriter,
} from '@hsdk/video';
import { expect, test } from 'vitest';

const probed = { width: 4, height: 4, rate: undefined, duration: undefined };
const path = 'clip.mp4';

test.each([
  [VideoFile, { path }, { looop: true }, "did you mean 'loop'"],
  [VideoFile, { path }, { inputOptions: '-ss 60' }, 'inputOptions must be an array'],
  [VideoStream, { source: path }, { reconect: {} }, "did you mean 'reconnect'"],
  [VideoWriter, { path }, { fps: 25 }, 'VideoWriter has no option "fps"'],
  [VideoWriter, { path }, { outputOptions: '-crf 18' }, 'outputOptions must be an array'],
  [NormalizeImage, { from: probed }, { means: 127 }, "did you mean 'mean'"],
  [ConvertImage, { from: probed }, { mean: 127 }, 'has no option "mean"'],
  [DrawBoxes, {}, { colour: [1, 2, 3] }, "did you mean 'color'"],
])(
  "a probe's findings pass, and an option with no effect does not: %#",
  (Class, needed, wrong, message) => {
    const graph = new Graph();
    graph.op(Class, 'sound', { ...probed, ...needed });
    expect(() => graph.op(Class, 'faulty', { ...probed, ...needed, ...wrong })).toThrow(message);
  },
);
