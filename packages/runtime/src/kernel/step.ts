import { OK } from '@hsdk/diagnostics';
import type { Operator } from '@hsdk/graph';
import { Gate } from './gate.ts';
import type { Node } from './node.ts';
import { copyOf, unroll } from './specialize.ts';

/** Gives an operator its turn: settles at most one candidate. */
export type Step = () => void;

/**
 * The hot path. `ownStep` copies this function's text, so it may name nothing but its parameters.
 * It spells out its calls because V8 limits how much it inlines into a function, but not how much
 * that function holds itself.
 */
function stepOf(node: Node, operator: Pick<Operator, 'compute'>, succeeded: unknown): Step {
  const { trigger, outputSet, context } = node;
  // Null and not undefined, which V8 does not fold into a constant.
  const selecting = node.selecting?.hasChoices ? node.selecting : null;
  const turn = node.selecting?.turn?.isFormality === false ? node.selecting.turn : null;
  const isCounted = node.lastActivation >= 0;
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
    if (isCounted && node.activations === node.lastActivation) node.complete();
  };
}

/**
 * The step as a function of this operator's own. Its node is then a constant to V8, which inlines
 * `compute()` and the ports' methods into it and drops every check that the wiring has decided.
 */
export function ownStep(node: Node): Step {
  const { instance } = node.built;
  const compute = isLight(node)
    ? undefined
    : unroll<Operator['compute']>([instance], (it) => `return ${it}.compute(context);`, undefined, {
        context: node.context,
      });
  return copyOf(stepOf)(node, compute ? { compute } : instance, OK);
}

/** Whether V8 has room for both its step and its `compute()` in one function. */
function isLight({ built: { inputs, outputs } }: Node): boolean {
  const copied = ({ member: { type } }: (typeof inputs | typeof outputs)[number]): boolean =>
    type.kind === 'struct' || type.kind === 'array';
  return inputs.length <= 1 && outputs.length <= 1 && ![...inputs, ...outputs].some(copied);
}

const copies = new Map<string, typeof stepOf>();

/**
 * The same step, from code that it shares with the operators that are wired like it, in every run.
 * Each call in that code but `compute()` then meets one class, and V8 inlines it.
 */
export function sharedStep(node: Node): Step {
  const parts = [node, node.trigger, node.outputSet, node.inputs[0]];
  const shape = parts.map((part) => part?.constructor.name).join();
  const copy = copies.get(shape) ?? copyOf(stepOf);
  copies.set(shape, copy);
  return copy(node, node.built.instance, OK);
}
