import { defineTokens } from '@hsdk/diagnostics';

/** This package's diagnostic tokens. Append only. */
export const tokens = defineTokens('@hsdk/devices', {
  DEVICE_OPTION_INVALID: {
    id: 3060,
    severity: 'error',
    meaning: 'A serial or UDP operator, or a device clock, was given an option that it cannot use.',
    remedy: 'Correct the option that the message names.',
  },
  DEVICE_LOST: {
    id: 3061,
    severity: 'warning',
    meaning: 'A device is absent, unplugged or silent. It is tried again while the run goes on.',
    remedy:
      "Check the device's cable and power, its path or address, and your permission to use it.",
  },
  DEVICE_UNAVAILABLE: {
    id: 3062,
    severity: 'error',
    meaning: 'A device did not come back within the attempts that `reconnect` allows.',
    remedy: 'Connect the device, or allow more attempts.',
  },
  DEVICE_PACKET_CORRUPT: {
    id: 3063,
    severity: 'warning',
    meaning: 'A packet could not be framed or decoded. It was counted and skipped.',
    remedy: 'If it happens often, check the baud rate, the framing and `decode`.',
  },
  DEVICE_PACKET_INVALID: {
    id: 3064,
    severity: 'error',
    meaning:
      "A sink's `encode` gave something other than bytes or text, or too much for a datagram.",
    remedy: 'Return a string or a Uint8Array, of at most 65,507 bytes for UDP.',
  },
});
