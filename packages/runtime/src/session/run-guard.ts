import type { ExecutionPlan } from '@hsdk/compile';

/** On a partition's worker, stops a graph module that would start its own run all over again. */
export const runGuard: { check?: (plan: ExecutionPlan) => void } = {};
