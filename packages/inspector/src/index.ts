export type { Inspector, InspectorOptions } from './server/inspector.ts';
export { openInspector } from './server/inspector.ts';
export type { Buckets, Percentiles } from './timing/histogram.ts';
export type { Histograms, InputTimings, Timer, Timings } from './timing/timings.ts';
export { measureTimings } from './timing/timings.ts';
export type { Trace, TraceOptions, TraceSummary } from './trace/trace.ts';
export { openTrace } from './trace/trace.ts';
