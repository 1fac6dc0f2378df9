export type { Arbitrary, IProperty } from 'fast-check';
export type { ContractOptions } from './arbitraries/contracts.ts';
export { contracts } from './arbitraries/contracts.ts';
export type { GraphSketchOptions } from './arbitraries/graphs.ts';
export { graphs } from './arbitraries/graphs.ts';
export type { ScheduleOptions } from './arbitraries/schedules.ts';
export { schedules } from './arbitraries/schedules.ts';
export type { Timed } from './harness/feed.ts';
export type { Reading } from './harness/reading.ts';
export { runOperator } from './harness/run-operator.ts';
export type { Activation, InputSeen, OperatorResult, OperatorTrial } from './harness/types.ts';
export type { CompileInvariant } from './invariants/compile.ts';
export { compileProperties } from './invariants/compile.ts';
export type { ContractParts } from './sketch/contract.ts';
export { buildContract } from './sketch/contract.ts';
export type { Selection, SketchEvent, SketchListener } from './sketch/events.ts';
export type { BuildOptions } from './sketch/graph.ts';
export { buildGraph } from './sketch/graph.ts';
export type {
  Arrival,
  ContractSketch,
  FlowSketch,
  GraphSketch,
  InputRules,
  OperatorSketch,
  OutputSketch,
  SelectorSketch,
  Step,
  TriggerSketch,
} from './sketch/sketch.ts';
