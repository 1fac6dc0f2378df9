import { defineTokens } from '@hsdk/diagnostics';

/** This package's diagnostic tokens. Append only. */
export const tokens = defineTokens('@hsdk/video', {
  VIDEO_OPTION_INVALID: {
    id: 1400,
    phase: 'compose',
    severity: 'error',
    meaning: 'An option of a video or image operator is out of range.',
    remedy: 'Give the option a value of the kind that the message names.',
  },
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
    remedy:
      'Check the device or the network. A `VideoStream` with `reconnect: true` keeps trying, but a probe does not.',
  },
  VIDEO_OUTPUT_EXISTS: {
    id: 3404,
    severity: 'error',
    meaning: 'The file that a `VideoWriter` would write is already there.',
    remedy: 'Choose another path, or pass `overwrite: true`.',
  },
  VIDEO_ENCODE_FAILED: {
    id: 3405,
    severity: 'error',
    meaning: 'A video could not be written, or ffmpeg was killed while it wrote one.',
    remedy:
      "Read the message, and check the folder, the file's extension, the codec and the free space.",
  },
  VIDEO_VIEW_PORT_UNAVAILABLE: {
    id: 3480,
    severity: 'error',
    meaning: 'A `LiveView` could not listen on the port that it was given.',
    remedy: 'Give another port, or none to take a free one.',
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
  VIDEO_DETECTIONS_UNREADABLE: {
    id: 3790,
    severity: 'error',
    meaning: "A model's output does not have the shape or the values that its decoder expects.",
    remedy:
      "Check which output goes to which input, and then that `layout` and `labels` are the model's.",
  },
  VIDEO_WEBCAM_UNAVAILABLE: {
    id: 3791,
    severity: 'error',
    meaning: 'A browser did not open the camera, or the camera ended.',
    remedy:
      'Serve the page over HTTPS or from localhost, allow it the camera, and check the `constraints`.',
  },
});
