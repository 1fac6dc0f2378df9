// `@hsdk/graph/backend`: what a compiler or runtime needs from a graph, and its authors do not.
export { generate } from './generate.ts';
export { isCount } from './limits.ts';
export { suggest } from './names.ts';
export type { BuiltOperator, OperatorBlueprint } from './operator/build.ts';
export { buildOperator } from './operator/build.ts';
export type { Named } from './operator/members.ts';
export { isPlainObject } from './operator/members.ts';
export { startupStages } from './operator/operator.ts';
export { paramCell } from './operator/param.ts';
export { checkParamValues } from './operator/param-values.ts';
export { operatorSignature, structureSignature } from './operator/signature.ts';
export type { InboxBinding, InputBinding, OutputBinding, PortBinding } from './ports/binding.ts';
export { bindPort } from './ports/binding.ts';
export { describeValue } from './refusal.ts';
export { isClockSource } from './time/clocks.ts';
export { captureValue, frozenValueHint } from './topology/arguments.ts';
export type { CallSite } from './topology/call-site.ts';
