// `@hsdk/graph/backend`: what a compiler or runtime needs from a graph, and its authors do not.
export { copiesHint } from './copies.ts';
export { generate } from './generate.ts';
export { isCount } from './limits.ts';
export { suggest } from './names.ts';
export type { BuiltOperator, OperatorBlueprint } from './operator/build.ts';
export { buildOperator } from './operator/build.ts';
export { scheduled } from './operator/context.ts';
export { inputFilesOf } from './operator/input-files.ts';
export type { Named } from './operator/members.ts';
export { isPlainObject } from './operator/members.ts';
export { startupStages } from './operator/operator.ts';
export { paramCell } from './operator/param.ts';
export { checkParamValues } from './operator/param-values.ts';
export type { PendingWork } from './operator/pending-work.ts';
export { hasPendingWork } from './operator/pending-work.ts';
export { raiseFailure } from './operator/raise.ts';
export { operatorSignature, structureSignature } from './operator/signature.ts';
export { checkOptions } from './options.ts';
export { readingsOf } from './params/readings.ts';
export { type CheckedWrite, checkedWrite } from './payload/checked-write.ts';
export { numberToJson, valueFromJson } from './payload/json.ts';
export { freezeDecoded, freezeFlat, handOver } from './payload/snapshot.ts';
export type { InboxBinding, InputBinding, OutputBinding, PortBinding } from './ports/binding.ts';
export { bindPort, cellOf, inputStates, missingReasons, shareCell } from './ports/binding.ts';
export {
  Cell,
  CellState,
  createCell,
  createCellFor,
  isAggregate,
  isCopied,
  Pass,
} from './ports/cell.ts';
export { describeValue } from './refusal.ts';
export { ClockEstimator } from './time/clock-estimator.ts';
export { isClockSource } from './time/clocks.ts';
export type { DurationKind } from './time/floors.ts';
export { bareDuration } from './time/floors.ts';
export { checkTopicGroup, checkTopicPayload, checkTopicUri, schemeOf } from './topics/address.ts';
export type { EndpointDriver } from './topics/endpoints.ts';
export { Endpoint, TopicExport, TopicImport } from './topics/endpoints.ts';
export { fullIdentityOf, identitiesFit, typeOfIdentity } from './topics/identity.ts';
export { maxPayloadBytes } from './topics/size.ts';
export { captureValue, frozenValueHint } from './topology/arguments.ts';
export type { CallSite } from './topology/call-site.ts';
export type { GraphOrigin } from './topology/origin.ts';
export { graphOrigins } from './topology/origin.ts';
export { streamNames } from './topology/replication.ts';
