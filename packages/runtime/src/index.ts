export type { DropReason, InputStats } from './edges/input-counts.ts';
export type { SkipReason } from './kernel/hooks.ts';
export type { OutputStats } from './kernel/output-port.ts';
export type { Receipt } from './lifecycle/supervisor.ts';
export type {
  Activation,
  Candidate,
  Observer,
  ObserverContext,
  ObserverSpec,
  OpenObserver,
  Publication,
  RunEnd,
  Selection,
} from './observe/observer.ts';
export { runSchedule } from './replay/run-schedule.ts';
export type {
  Schedule,
  ScheduledActivation,
  ScheduledSelection,
  ScheduledStep,
} from './replay/schedule.ts';
export { editParams } from './session/edit-params.ts';
export { loadGraph } from './session/load-graph.ts';
export type {
  DeviceContext,
  DeviceDriver,
  DeviceSpec,
  OpenDevice,
} from './session/partition/device-driver.ts';
export type { RunOptions } from './session/partition/options.ts';
export type { SimulatedCost } from './session/partition/simulated-cost.ts';
export type { OperatorStats, RunStats } from './session/partition/stats.ts';
export { exitCodeOf, run, runAsync } from './session/run.ts';
export type { FinalState, RunSession } from './session/run-session.ts';
export type { TopicStats } from './topics/ends/topic-end.ts';
// Lets TypeScript name the types that a `Transport` leads to.
export type {} from './topics/index.ts';
export type { Transport, TransportSpec } from './topics/transport.ts';
