// `@hsdk/graph/add-on`: for a package of operators, a file format or a tool that is built on hsdk.

export type { DurationKind } from './bare-duration.ts';
export { generateCode } from './generate-code.ts';
export { isExactReplay } from './operator/context.ts';
export type { PendingWork } from './operator/pending-work.ts';
export { hasPendingWork } from './operator/pending-work.ts';
export { checkOptions, OptionChecker } from './options.ts';
export { applyParamTexts, possibleValues } from './params/typed-text.ts';
export { numberToJson, valueFromJson } from './payload/json.ts';
export { freezeDecoded, handOver } from './payload/snapshot.ts';
export { isPlainObject } from './plain-object.ts';
export { isCopied } from './ports/cell.ts';
export { ClockEstimator } from './time/clock-estimator.ts';
export type { StampHalves } from './time/split-stamp.ts';
export { joinStamp, nsBetween, SplitStamp } from './time/split-stamp.ts';
