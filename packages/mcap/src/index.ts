export { RECORDING_VERSION } from './format/version.ts';
