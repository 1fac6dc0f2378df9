// `@hsdk/graph/backend`: for hsdk's own compiler, runtime and test kit. It may change in any release.

export { bareDuration } from './bare-duration.ts';
export { isCount } from './limits.ts';
export type { BuiltOperator, OperatorBlueprint } from './operator/build.ts';
export { buildOperator } from './operator/build.ts';
export { scheduled } from './operator/context.ts';
export type { Named } from './operator/members.ts';
export { paramCell } from './operator/param.ts';
export { checkParamValues } from './operator/param-values.ts';
export { operatorSignature, structureSignature } from './operator/signature.ts';
export { copiesHint } from './package-copies.ts';
export { type CheckedWrite, checkedWrite } from './payload/checked-write.ts';
export { freezeFlat } from './payload/snapshot.ts';
export type { InboxBinding, InputBinding, OutputBinding, PortBinding } from './ports/binding.ts';
export { bindPort, cellOf, shareCell } from './ports/binding.ts';
export {
  Cell,
  CellState,
  createCell,
  createCellFor,
  isAggregate,
  isCopied,
  Pass,
} from './ports/cell.ts';
export { isClockSource } from './time/clocks.ts';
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
