export { RECORDING_VERSION } from './format/version.ts';
export type { RecorderOptions } from './recording/recorder.ts';
export { recorder } from './recording/recorder.ts';
export { withRecordedSources } from './replay/fresh.ts';
export type { RecordedSample, RecordingView } from './replay/open-recording.ts';
export { openRecording } from './replay/open-recording.ts';
export type { ReplayOptions } from './replay/replay.ts';
export { replay } from './replay/replay.ts';
export type { Difference, ReplayReport } from './replay/report.ts';
