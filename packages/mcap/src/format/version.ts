/** The version of the recording format that this release writes. It reads this and all earlier ones. */
export const RECORDING_VERSION = 2;
