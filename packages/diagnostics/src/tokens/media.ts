import type { TokenEntry } from './entry.ts';

/** What can go wrong while video is read or written, or a model is run. */
export const mediaTokens = {
  VIDEO_FFMPEG_MISSING: {
    id: 3400,
    severity: 'error',
    meaning: '`ffmpeg` or `ffprobe` could not be started.',
    remedy: 'Install ffmpeg 5.1 or later, and put it on the PATH.',
  },
  VIDEO_DECODE_FAILED: {
    id: 3401,
    severity: 'error',
    meaning: 'ffmpeg could not open or decode a source, or was killed while it did.',
    remedy: "Read ffmpeg's words in the message, and check the source with `ffprobe`.",
  },
  VIDEO_FILE_DAMAGED: {
    id: 3402,
    severity: 'error',
    meaning:
      'ffmpeg reached the end of a file but reported errors, so frames may be missing or wrong.',
    remedy: "Use a whole copy of the file, or accept what can be read with `onDamage: 'warn'`.",
  },
  VIDEO_STREAM_LOST: {
    id: 3403,
    severity: 'error',
    meaning:
      'A live source went silent for longer than its `timeout`, or ended although it was to reconnect.',
    remedy: 'Check the device or the network. With `reconnect: true` the source keeps trying.',
  },
  VIDEO_OUTPUT_EXISTS: {
    id: 3404,
    severity: 'error',
    meaning: 'The file that a `VideoWriter` would write is already there.',
    remedy: 'Choose another path, or pass `overwrite: true`.',
  },
  VIDEO_VIEW_PORT_UNAVAILABLE: {
    id: 3480,
    severity: 'error',
    meaning: 'A `LiveView` could not listen on the port that it was given.',
    remedy: 'Give another port, or none to take a free one.',
  },
  VIDEO_ENCODE_FAILED: {
    id: 3405,
    severity: 'error',
    meaning: 'A video could not be written, or ffmpeg was killed while it wrote one.',
    remedy:
      "Read the message, and check the folder, the file's extension, the codec and the free space.",
  },
  ONNX_PROVIDER_UNAVAILABLE: {
    id: 3406,
    severity: 'error',
    meaning: 'An execution provider that was asked for is not in this build of onnxruntime.',
    remedy: 'Install the provider, or choose one of those that the message lists.',
  },
  ONNX_MODEL_LOAD_FAILED: {
    id: 3407,
    severity: 'error',
    meaning: 'onnxruntime could not load a model on the providers that were asked for.',
    remedy: "Check the file. If some of its nodes need the CPU, add `'cpu'` to `providers`.",
  },
  ONNX_MODEL_MISMATCH: {
    id: 3408,
    severity: 'error',
    meaning:
      "A model's inputs or outputs differ from the operator's ports in name, dtype or shape.",
    remedy: 'Declare the ports as the message shows the model to be.',
  },
  ONNX_RUN_FAILED: {
    id: 3409,
    severity: 'error',
    meaning: 'onnxruntime failed while it ran a model.',
    remedy:
      "Read onnxruntime's words in the message, and check the values and shapes that the model was fed.",
  },
  VIDEO_DEPTH_LOST: {
    id: 3498,
    severity: 'error',
    meaning: 'A grey source has more bits than the format that it would be read in.',
    remedy: "Read it with `format: 'gray16'`, or accept the loss with `reduceDepth: true`.",
  },
  VIDEO_TIMES_UNEVEN: {
    id: 3499,
    severity: 'error',
    meaning: 'Frames came at uneven times, to a container or codec that holds only a steady rate.',
    remedy:
      'Write `.mp4` or `.mkv`, or give the writer the `rate` at which the frames are to play.',
  },
} as const satisfies Record<string, TokenEntry>;
