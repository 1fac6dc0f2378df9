import { generate } from '@hsdk/graph/backend';
import type { Node } from './node.ts';

/** Gives an operator its turn: settles at most one candidate. */
export type Step = () => void;

/**
 * The step as a function of this operator's own. Its node is then a constant to V8, which inlines
 * `compute()` and the ports' methods into it and drops every check that the wiring has decided.
 */
export function ownStep(node: Node): Step {
  const scope = { node, operator: node.built.instance, context: node.context };
  const body = `return function step() {
    if (!node.begin()) return;
    let outcome;
    try {
      outcome = operator.compute(context);
    } catch (error) {
      return node.completion.threw(error);
    }
    node.end(outcome);
  };`;
  return generate<Step>(scope, body) ?? sharedStep(node);
}

/** The same calls, from code that all operators share. */
export function sharedStep(node: Node): Step {
  const { built, context } = node;
  return () => {
    if (!node.begin()) return;
    let outcome: unknown;
    try {
      outcome = built.instance.compute(context);
    } catch (error) {
      node.completion.threw(error);
      return;
    }
    node.end(outcome);
  };
}
