import type { PlanGraph } from '@hsdk/compile';
import type { Waits } from './waits.ts';

/** What can be claimed: that an input stays full or silent, or an operator stuck, starved or skipping. */
// biome-ignore lint/suspicious/noConstEnum: a claim is one small number, with its subject's id above these bits
const enum ClaimKind {
  Full = 0,
  Silent = 1,
  Stuck = 2,
  Starved = 3,
  Skipping = 4,
}

type Claim = number;
const claim = (kind: ClaimKind, id: number): Claim => (id << 3) | kind;

/**
 * Finds the full inputs whose producers would wait for ever. Each claim, such as "this input stays
 * full", depends on other claims. The search assumes every claim that the suspects lead to, then
 * removes those whose conditions fail, until the remaining claims all support each other.
 */
export class DeadlockDetector {
  /** The claims still assumed. Each holds if all the claims in any one of its lists hold. */
  private readonly conditions = new Map<Claim, Claim[][]>();
  private readonly waits = new Map<number, Waits>();

  /** `isMoving` tells whether a sample or a credit is in transit on an input's flow between threads. */
  constructor(
    private readonly graph: PlanGraph,
    private readonly snapshot: (operator: number) => Waits,
    private readonly isMoving: (input: number) => boolean = () => false,
  ) {}

  /** Returns the deadlocked inputs among the suspects. Each must drop its oldest sample. */
  find(suspects: readonly number[]): number[] {
    this.solve(suspects.map((input) => claim(ClaimKind.Full, input)));
    return suspects.filter((input) => this.isOnCycle(input));
  }

  /** Returns those of these inputs that can never get another sample. */
  findSilent(inputs: readonly number[]): number[] {
    this.solve(inputs.map((input) => claim(ClaimKind.Silent, input)));
    return inputs.filter((input) => this.conditions.has(claim(ClaimKind.Silent, input)));
  }

  private solve(pending: Claim[]): void {
    const { conditions } = this;
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      if (conditions.has(next)) continue;
      const lists = this.conditionsOf(next & 7, next >> 3);
      conditions.set(next, lists);
      for (const list of lists) pending.push(...list);
    }
    for (let before = -1; before !== conditions.size; ) {
      before = conditions.size;
      for (const [it, lists] of conditions) if (!lists.some(this.allHold)) conditions.delete(it);
    }
  }

  private readonly allHold = (list: readonly Claim[]): boolean =>
    list.every((it) => this.conditions.has(it));

  private conditionsOf(kind: ClaimKind, id: number): Claim[][] {
    const { inputs, outputs, flows, operators } = this.graph;
    if (kind === ClaimKind.Full || kind === ClaimKind.Silent) {
      const { operator, flow, selector } = inputs[id];
      if (flow === null || this.isMoving(id)) return [];
      const other = kind === ClaimKind.Full ? operator : outputs[flows[flow].output].operator;
      // Skipped ticks emit nothing, and skipped candidates drain nothing.
      const needsRuns =
        kind === ClaimKind.Full
          ? selector?.kind === 'drainAll'
          : operators[other].trigger.kind === 'onClock';
      return [
        [claim(ClaimKind.Stuck, other)],
        ...(needsRuns ? [[claim(ClaimKind.Skipping, other)]] : []),
      ];
    }
    const { heldBy, awaited, lacking, lacksClosedInput } = this.waitsOf(id);
    if (kind === ClaimKind.Starved)
      return awaited.map((group) => group.map((it) => claim(ClaimKind.Silent, it)));
    if (kind === ClaimKind.Skipping)
      return lacksClosedInput ? [[]] : lacking.map((it) => [claim(ClaimKind.Silent, it)]);
    return [[claim(ClaimKind.Starved, id)], ...heldBy.map((it) => [claim(ClaimKind.Full, it)])];
  }

  private waitsOf(operator: number): Waits {
    const waits = this.waits.get(operator) ?? this.snapshot(operator);
    this.waits.set(operator, waits);
    return waits;
  }

  /** Whether its consumer's lack of samples leads back to this input, or to one that has closed. */
  private isOnCycle(input: number): boolean {
    const { conditions } = this;
    const full = claim(ClaimKind.Full, input);
    if (!conditions.has(full)) return false;
    const { operator, selector } = this.graph.inputs[input];
    const reached = new Set([claim(ClaimKind.Starved, operator)]);
    if (selector?.kind === 'drainAll') reached.add(claim(ClaimKind.Skipping, operator));
    // A Set's iterator also visits what is added meanwhile.
    for (const it of reached) {
      for (const list of conditions.get(it) ?? []) {
        if (list.length === 0) return true;
        if (this.allHold(list)) for (const next of list) reached.add(next);
      }
    }
    return reached.has(full);
  }
}

/** The operators that lie on or between loops, if flows are taken both ways. Only they can wait for each other. */
export function operatorsOnLoops({ operators, inputs, outputs, flows }: PlanGraph): Set<number> {
  const neighbours = operators.map((): number[] => []);
  for (const flow of flows) {
    const [from, to] = [outputs[flow.output].operator, inputs[flow.input].operator];
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  // A history that also drives its operator is a loop by itself.
  for (const { operator, role, selector } of inputs) {
    if (role === 'driver' && selector) neighbours[operator].push(operator, operator);
  }
  const left = new Set(neighbours.keys());
  const degrees = neighbours.map(({ length }) => length);
  const ends = [...left].filter((id) => degrees[id] <= 1);
  for (const id of ends) {
    left.delete(id);
    for (const other of neighbours[id]) if (--degrees[other] === 1) ends.push(other);
  }
  return left;
}
