export type { DeviceContext, DeviceDriver, DeviceSpec, OpenDevice } from './devices/driver.ts';
export type { Receipt } from './lifecycle/supervisor.ts';
export { loadGraph } from './loading/load-graph.ts';
export type {
  Activation,
  Candidate,
  Observer,
  ObserverContext,
  ObserverSpec,
  OpenObserver,
  Publication,
  Selection,
  SkipReason,
} from './observation/observer.ts';
export type { OutputStats } from './outputs/output-port.ts';
export type { DropReason, InputStats } from './queues/tally.ts';
export { exitCodeOf, run, runAsync } from './run.ts';
export { runSchedule } from './schedule/run-schedule.ts';
export type {
  Schedule,
  ScheduledActivation,
  ScheduledSelection,
  ScheduledStep,
} from './schedule/schedule.ts';
export type { RunOptions } from './session/options.ts';
export type { FinalState, RunSession } from './session/run-session.ts';
export type { OperatorStats, RunStats } from './session/stats.ts';
export type { TopicStats } from './topics/ends/stats.ts';
export type { Transport, TransportSpec } from './topics/transport.ts';
