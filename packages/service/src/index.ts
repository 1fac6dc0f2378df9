export type {
  Buckets,
  Histograms,
  InputTimings,
  Percentiles,
  Timer,
  Timings,
} from '@hsdk/inspector';
export type { HealthOptions, Problem } from './metrics/health.ts';
export type { MetricsOptions, MetricsServer } from './metrics/server.ts';
export { serveMetrics } from './metrics/server.ts';
export type { ParamServer } from './params/server.ts';
export { serveParams } from './params/server.ts';
