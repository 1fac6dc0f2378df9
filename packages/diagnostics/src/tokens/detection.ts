import type { TokenEntry } from './entry.ts';

/** What can go wrong in decoding a model's boxes, and with a browser's camera. */
export const detectionTokens = {
  VIDEO_DETECTIONS_UNREADABLE: {
    id: 3790,
    severity: 'error',
    meaning: "A model's output does not have the shape or the values that its decoder expects.",
    remedy:
      'Give the decoder the `layout` that the model was exported with, and one label for each of its classes.',
  },
  VIDEO_WEBCAM_UNAVAILABLE: {
    id: 3791,
    severity: 'error',
    meaning: 'A browser did not open the camera, or the camera ended.',
    remedy:
      'Serve the page over HTTPS or from localhost, allow it the camera, and check the `constraints`.',
  },
} as const satisfies Record<string, TokenEntry>;
