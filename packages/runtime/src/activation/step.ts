import { OK } from '@hsdk/diagnostics';
import { copyOf } from '../scheduling/specialize.ts';
import { Gate } from './gate.ts';
import type { Node } from './node.ts';
import type { SelectingNode } from './selecting-node.ts';

/** Gives an operator its turn: settles at most one candidate. */
export type Step = () => void;

/**
 * The hot path. `ownStep` copies this function's text, so it may name nothing but its parameters.
 * It spells out its calls because V8 limits how much it inlines into a function, but not how much
 * that function holds itself.
 */
function stepOf(node: Node, selecting: SelectingNode | null, succeeded: unknown): Step {
  const { trigger, outputSet, context } = node;
  const operator = node.built.instance;
  // Null and not undefined, which V8 does not fold into a constant.
  const turn = selecting?.turn ?? null;
  return () => {
    const cleared = turn === null || turn.leaveQueue();
    if (node.gate !== 0 || !trigger.hasCandidate()) return node.completion.rest();
    if (!outputSet.hasRoom() && !node.hold.isWaived()) return;
    if (!cleared && !turn.goOrQueue()) return;
    trigger.take();
    if (selecting !== null && !selecting.select()) return;
    trigger.deliver();
    outputSet.open();
    node.gate = Gate.Active;
    node.activations++;
    let outcome: unknown;
    try {
      outcome = operator.compute(context);
    } catch (error) {
      return node.completion.threw(error);
    }
    if ((outcome !== succeeded && outcome !== undefined) || node.gate !== Gate.Active) {
      return node.completion.returned(outcome);
    }
    node.gate = 0;
    outputSet.shut();
    selecting?.unselect();
    trigger.settle('skipped');
    if (node.activations === node.lastActivation) node.complete();
  };
}

/**
 * The step as a function of this operator's own. Its node is then a constant to V8, which inlines
 * `compute()` and the ports' methods into it and drops every check that the wiring has decided.
 */
export function ownStep(node: Node): Step {
  return copyOf(stepOf)(node, node.selecting ?? null, OK);
}

/** The same step, from code that all operators share. */
export function sharedStep(node: Node): Step {
  return stepOf(node, node.selecting ?? null, OK);
}
