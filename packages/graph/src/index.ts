export { formatDuration } from '@hsdk/diagnostics';
export type { ContractClause, RestartPolicy, StartDelayPolicy } from './contract/contract.ts';
export { Contract } from './contract/contract.ts';
export type { FinalPolicy, MissingPolicy } from './contract/missing.ts';
export { reuseLast, safeDefault, skip } from './contract/missing.ts';
export type { Selector } from './contract/selectors.ts';
export {
  bracketedWindow,
  drainAll,
  exact,
  latestWithin,
  nearestWithin,
  previous,
} from './contract/selectors.ts';
export type {
  AlignedTriggerOptions,
  ClockTrigger,
  ClockTriggerOptions,
  EachTrigger,
  PredicateTriggerOptions,
  Trigger,
  WindowTriggerOptions,
} from './contract/triggers.ts';
export {
  onAligned,
  onAnyInput,
  onClock,
  onEach,
  onNotified,
  onPredicate,
  onReady,
  onTimer,
  onWindow,
} from './contract/triggers.ts';
export type { GraphOptions } from './graph.ts';
export { Graph } from './graph.ts';
export { limits } from './limits.ts';
export type { ExecutionContext } from './operator/context.ts';
export type {
  OperatorClass,
  OperatorSpec,
  Outcome,
  Stage,
  StageHook,
} from './operator/operator.ts';
export { Operator, startupStages } from './operator/operator.ts';
export type { ParamOptions } from './operator/param.ts';
export { Param } from './operator/param.ts';
export type { ArrayType } from './payload/array.ts';
export type { ListType } from './payload/list.ts';
export type { MessageOptions } from './payload/message.ts';
export type {
  DeepReadonly,
  Emitted,
  FixedCodec,
  FixedType,
  Infer,
  LoanOf,
  PackedType,
  PayloadKind,
  PayloadType,
  Received,
  ScalarKind,
  TensorType,
  VaryingCodec,
} from './payload/payload-type.ts';
export { isFixedType, isPackedType, isTensorType } from './payload/payload-type.ts';
export type { StructFields, StructType } from './payload/struct.ts';
export { t } from './payload/t.ts';
export type { TextType } from './payload/text.ts';
export { encodedSize, isVarying } from './payload/varying.ts';
export type { Batch, InputState, MissingReason, Sample } from './ports/binding.ts';
export { inputStates, missingReasons } from './ports/binding.ts';
export type { InboxOptions } from './ports/inbox.ts';
export { Inbox } from './ports/inbox.ts';
export type { InputOptions } from './ports/input.ts';
export { Input } from './ports/input.ts';
export type { OutputOptions } from './ports/output.ts';
export { Output } from './ports/output.ts';
export type { Clock, ClockKey, ClockSource, EpochOptions } from './time/clocks.ts';
export { ManualClock, PlaybackClock, RealtimeClock, SimulatedClock } from './time/clocks.ts';
export type { Duration, Rate, Time } from './time/units.ts';
export { hz, ms, ns, seconds, us } from './time/units.ts';
export type { ExportOptions, ImportOptions } from './topics/add.ts';
export type {
  FlowHandle,
  InputHandle,
  OperatorHandle,
  OutputHandle,
  ParamValues,
  StreamsHandle,
} from './topology/handles.ts';
export type { ReplicateOptions } from './topology/replication.ts';
export type {
  ClockView,
  FlowView,
  GraphView,
  OperatorView,
  PortView,
  QueuePolicy,
  ScopeView,
} from './topology/view.ts';
export type { ConnectionOptions } from './topology/wiring.ts';
// Puts that entry into each user's program, where TypeScript looks for a type's name.
export type {} from './types.ts';
