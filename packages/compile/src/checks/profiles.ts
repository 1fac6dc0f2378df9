import { isFixedType, isTensorType } from '@hsdk/graph';
import { isAsyncFunction } from '../contract/async-function.ts';
import type { Draft } from '../draft/draft.ts';
import type { Profile } from '../options.ts';

const token = 'PROFILE_CAPABILITY_UNSATISFIED';

function forbidFallbackDepths({ flows, problems, settings }: Draft): void {
  for (const flow of flows) {
    const { path, role, evidence, depth } = flow.to;
    const isGuess = ['fallback', 'memory'].includes(evidence.rule) && evidence.recommended === null;
    // A full anchor only holds its producer back; a guessed depth there loses no sample.
    if (!isGuess || role === 'anchor') continue;
    const message =
      `The ${settings.profile} profile forbids a guessed depth on ${path}; give it a queueDepth, ` +
      `or declare a rate on the outputs that feed ${flow.to.operator.path}.`;
    const shortfall = { required: 'a depth or a rate', provided: `the fallback of ${depth}` };
    problems.report(token, flow, message, shortfall);
  }
}

function forbidVariablePayloads({ inputs, outputs, problems, settings }: Draft): void {
  for (const node of [...inputs, ...outputs]) {
    const { type } = node.port;
    if (isFixedType(type) || isTensorType(type)) continue;
    const message = `The ${settings.profile} profile forbids ${type.name} on ${node.path}; use a scalar, t.text, t.array, t.list, t.struct or t.tensor.`;
    const shortfall = { required: 'a fixed-layout or tensor payload', provided: type.kind };
    problems.report(token, node, message, shortfall);
  }
}

function forbidAsyncCompute({ operators, problems, settings }: Draft): void {
  for (const operator of operators) {
    if (!isAsyncFunction(operator.built.instance.compute)) continue;
    const message = `The ${settings.profile} profile forbids the async compute() of ${operator.path}; make it synchronous.`;
    problems.report(token, operator, message, { required: 'compute', provided: 'async compute' });
  }
}

const checks: Record<Profile, readonly ((draft: Draft) => void)[]> = {
  standard: [],
  robotics: [forbidFallbackDepths],
  realtime: [forbidVariablePayloads, forbidAsyncCompute],
};

/** Reports what the chosen profile forbids. */
export function checkProfile(draft: Draft): void {
  for (const check of checks[draft.settings.profile]) check(draft);
}
