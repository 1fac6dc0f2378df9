import {
  formatDuration,
  isFixedType,
  isTensorType,
  isVarying,
  limits,
  type PayloadType,
} from '@hsdk/graph';
import type { Draft } from '../draft/draft.ts';
import type { FlowNode } from '../draft/nodes.ts';
import type { Problems } from '../draft/problems.ts';
import type { Settings } from '../options.ts';
import type { DepthEvidence } from '../plan-graph.ts';
import { type Demand, demandOn, isPlainDriver, roundUp } from './demand.ts';
import { isTensorJoin, leastTensorDepth } from './tensor-joins.ts';

const fallbackDepth = 8192;
/** Each place has room for a list's largest value, and thousands of point clouds would take gigabytes. */
const fallbackListBytes = 2 ** 28;
const droppingBacklog = 2;

type Choice = readonly [depth: number, rule: DepthEvidence['rule']];

/** Gives each connected input the depth that it needs, the evidence for that, and its backlog. */
export function sizeQueues({ flows, settings, problems }: Draft): void {
  for (const flow of flows) {
    const { from, to } = flow;
    const floor = Math.max(from.port.maxEmitsPerCompute, (to.selection?.margin ?? 0) + 1);
    const demand = demandOn(flow);
    const given = givenDepth(flow);
    const [depth, rule] =
      given ?? capped(automaticDepth(flow, floor, demand, settings), flow, floor);
    // An aligned input needs room for a second sample, which shows whether the first one's stamp is an outlier.
    const needsNextSample = to.role === 'member' && flow.view.queuePolicy === 'blocking';
    to.depth = needsNextSample && depth === floor ? floor + 1 : depth;
    to.backlog = given ? null : backlogOf(flow, settings);
    to.evidence = {
      rule,
      floor,
      rateHz: from.rateHz,
      horizonNs: demand?.horizonNs ?? null,
      slackNs: given || demand === null ? 0 : slackOf(flow, settings),
      recommended: demand && roundUp(demand.samples(0) * settings.headroom),
    };
    if (given) checkGiven(flow, problems);
    else checkAutomatic(flow, settings, problems);
  }
}

function givenDepth({ view, to }: FlowNode): Choice | undefined {
  if (view.queueDepth !== undefined) return [view.queueDepth, 'flow'];
  return to.port.queueDepth === undefined ? undefined : [to.port.queueDepth, 'input'];
}

function capped(choice: Choice, { to }: FlowNode, floor: number): Choice {
  const cap = Math.max(to.port.maxQueueDepth ?? Number.POSITIVE_INFINITY, floor + 1);
  return choice[0] > cap ? [cap, 'cap'] : choice;
}

function automaticDepth(
  flow: FlowNode,
  floor: number,
  demand: Demand | null,
  settings: Settings,
): Choice {
  const { to } = flow;
  const isDriver = isPlainDriver(to);
  const isTensor = isTensorType(to.port.type);
  if (demand === null) {
    if (isDriver || to.selection?.picks === 'next') return [floor + 1, 'floor'];
    return [Math.max(floor + 1, fallbackOf(to.port.type)), 'fallback'];
  }
  const samples = demand.samples(slackOf(flow, settings));
  const margin = to.selection?.margin;
  const depth = Math.max(
    roundUp(samples * settings.headroom),
    isTensor && !isDriver ? leastTensorDepth : 0,
    // Both ends of a bracket's span are inclusive, and its margin lies beyond them.
    margin === undefined ? 0 : samples + 1 + margin,
  );
  return depth > floor ? [depth, 'rate'] : [floor + 1, 'floor'];
}

/** Seconds of tensors would take gigabytes, so they get no slack. */
function slackOf({ to }: FlowNode, { slack }: Settings): number {
  return isPlainDriver(to) || isTensorType(to.port.type) ? 0 : slack;
}

function fallbackOf(type: PayloadType): number {
  if (isTensorType(type)) return leastTensorDepth;
  if (!isFixedType(type) || !isVarying(type.codec)) return fallbackDepth;
  return Math.min(fallbackDepth, Math.floor(fallbackListBytes / type.codec.bytes));
}

/** An automatic depth is room to wait for partners in. A slow consumer does not get to fill it. */
function backlogOf(flow: FlowNode, settings: Settings): number | null {
  const { role, selection } = flow.to;
  const makesCandidates = role === 'member' || role === 'anchor';
  if (makesCandidates && flow.view.queuePolicy === 'dropOldest') {
    return Math.max(droppingBacklog, flow.from.port.maxEmitsPerCompute);
  }
  return isTensorJoin(flow, settings) && selection?.picks !== 'drain' ? leastTensorDepth : null;
}

function describeDemand({ from, to }: FlowNode): string {
  const horizon = formatDuration(to.evidence.horizonNs ?? 0);
  return `${Number(from.rateHz?.toPrecision(6))} Hz from ${from.path} over ${horizon}`;
}

function checkGiven(flow: FlowNode, problems: Problems): void {
  const { from, to, view } = flow;
  const { floor, recommended } = to.evidence;
  // A shallow queue that drops ahead of a driver is how one asks for the newest samples only.
  const wantsNewestOnly = view.queuePolicy === 'dropOldest' && isPlainDriver(to);
  // Seconds of tensors would take gigabytes, so an operator that waits with them may set its own bound.
  const isOwnBound =
    to.role === 'anchor' && to.evidence.rule === 'input' && isTensorType(to.port.type);
  if (to.depth < floor) {
    const need = floor === from.port.maxEmitsPerCompute ? `${from.path} may emit` : 'it selects';
    const message = `${to.path} has depth ${to.depth}, but ${need} ${floor} samples at once.`;
    const shortfall = { required: floor, provided: to.depth };
    problems.report('RATE_QUEUE_DEPTH_BELOW_HARD_FLOOR', flow, message, shortfall);
  } else if (recommended !== null && to.depth < recommended && !wantsNewestOnly && !isOwnBound) {
    const message = `${to.path} has depth ${to.depth}, but ${describeDemand(flow)} calls for ${recommended}.`;
    const shortfall = { required: recommended, provided: to.depth };
    problems.report('RATE_QUEUE_DEPTH_BELOW_RECOMMENDATION', flow, message, shortfall);
  }
}

function checkAutomatic(flow: FlowNode, settings: Settings, problems: Problems): void {
  const { path, depth, evidence, selection, port } = flow.to;
  if (depth > limits.queueDepth) {
    const cause = evidence.rule === 'rate' ? describeDemand(flow) : `a floor of ${evidence.floor}`;
    const message = `${path} would need depth ${depth} for ${cause}.`;
    const shortfall = { required: depth, provided: limits.queueDepth };
    problems.report('RATE_QUEUE_DEPTH_ABOVE_LIMIT', flow, message, shortfall);
  } else if (
    evidence.rule === 'fallback' &&
    selection?.picks === 'drain' &&
    isTensorType(port.type) &&
    !isTensorJoin(flow, settings)
  ) {
    const message = `${path} drains tensors, and nothing says how many a batch may hold.`;
    problems.report('RATE_QUEUE_DEPTH_REQUIRED', flow, message);
  }
}
