import type { MessageBytes } from '@hsdk/rosmsg/backend';

/**
 * Reads a message in whichever byte order it fits. Cyclone marks every message as little-endian, and
 * leaves its fields as they came. The length of a string or a sequence is absurd in the wrong order.
 */
export function readEitherOrder<T>(message: MessageBytes, read: (message: MessageBytes) => T): T {
  try {
    return read(message);
  } catch (error) {
    const { view, start } = message;
    view.setUint8(start + 1, view.getUint8(start + 1) ^ 1);
    try {
      return read(message);
    } catch {
      throw error;
    }
  }
}
