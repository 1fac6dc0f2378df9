import type { TokenEntry } from './entry.ts';

/** What can go wrong while a model's boxes are decoded. */
export const detectionTokens = {
  VIDEO_DETECTIONS_UNREADABLE: {
    id: 3790,
    severity: 'error',
    meaning: "A model's output does not have the shape or the values that its decoder expects.",
    remedy:
      'Give the decoder the `layout` that the model was exported with, and one label for each of its classes.',
  },
} as const satisfies Record<string, TokenEntry>;
