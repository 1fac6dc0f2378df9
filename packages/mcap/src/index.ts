export type { RosPayload } from '@hsdk/rosmsg';
export { RosImu } from '@hsdk/rosmsg';
export type { Bag, BagOptions } from './bags/bag.ts';
export { openBag } from './bags/bag.ts';
export type { BagFault, OnDamage } from './bags/faults.ts';
export type { BagInfo, TopicInfo } from './bags/info/describe.ts';
export type { Timing } from './bags/info/interval-stats.ts';
export type { BagRange } from './bags/order/range.ts';
export type { ImageOptions, ImageTopic } from './bags/playing/image-topic.ts';
export type { BagSource, BagSourceOptions, BagTopics } from './bags/playing/source.ts';
export type { BagTopic, DecodedOptions, TopicOptions } from './bags/playing/topic.ts';
export type { BagMessage, BagReadOptions } from './bags/read.ts';
export type { TopicName } from './bags/topics.ts';
export type { BagCut, BagCutOptions } from './bags/writing/cut.ts';
export type { BagSink, BagSinkOptions, BagSinkTopics } from './bags/writing/sink.ts';
export { bagSink } from './bags/writing/sink.ts';
export type {
  CompareOptions,
  ComparisonReport,
  FieldDifference,
  PortComparison,
  SampleDifference,
  Tolerance,
} from './compare/report.ts';
export { diffRecordings } from './diff/diff-recordings.ts';
export type { FlightRecorder, FlightRecorderOptions } from './flight/recorder.ts';
export { saveFlightRecording } from './flight/recorder.ts';
export type { FlightRecorderStats } from './flight/reports.ts';
export { RECORDING_VERSION } from './format/version.ts';
export type { FoxgloveOptions, FoxgloveServer, FoxgloveStats } from './foxglove/open.ts';
export { openFoxglove } from './foxglove/open.ts';
export type { RecordedSample, RecordingView } from './reading/open-recording.ts';
export { openRecording } from './reading/open-recording.ts';
export type { RecorderOptions } from './recorder.ts';
export { recorder } from './recorder.ts';
export type { ReplayOptions } from './replay/exact/replay.ts';
export { replay } from './replay/exact/replay.ts';
export type { Difference, ReplayReport } from './replay/exact/report.ts';
export { withRecordedSources } from './replay/fresh/with-recorded-sources.ts';
export type { SinkOptions } from './replay/sinks.ts';
