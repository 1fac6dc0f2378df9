import type { PlanGraph } from '@hsdk/compile';
import type { Waits } from './waits.ts';

/** What may be true for good of an input (the first two) or an operator. */
// biome-ignore lint/suspicious/noConstEnum: a claim is one small number, with its subject's id above these bits
const enum Is {
  Full = 0,
  Silent = 1,
  Stuck = 2,
  Starved = 3,
  Skipping = 4,
}

type Claim = number;
const claim = (kind: Is, id: number): Claim => (id << 3) | kind;

/**
 * Finds the full inputs whose producers would wait for ever. Each claim, such as "this input stays
 * full", rests on others. It supposes all that the suspects lead to, and withdraws each whose grounds
 * have gone, until only those are left that hold each other up.
 */
export class DeadlockDetector {
  /** For each claim that stands, its grounds: any one of the lists will do, if all of that list stands. */
  private readonly grounds = new Map<Claim, Claim[][]>();
  private readonly waits = new Map<number, Waits>();

  /** `isMoving` names the flows between threads on which a sample or a credit is under way. */
  constructor(
    private readonly graph: PlanGraph,
    private readonly snapshot: (operator: number) => Waits,
    private readonly isMoving: (input: number) => boolean = () => false,
  ) {}

  /** Those of these inputs that must drop their oldest: their consumers wait for what they hold back. */
  find(suspects: readonly number[]): number[] {
    const { grounds } = this;
    const pending = suspects.map((input) => claim(Is.Full, input));
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      if (grounds.has(next)) continue;
      const lists = this.groundsOf(next & 7, next >> 3);
      grounds.set(next, lists);
      for (const list of lists) pending.push(...list);
    }
    for (let before = -1; before !== grounds.size; ) {
      before = grounds.size;
      for (const [it, lists] of grounds) if (!lists.some(this.stands)) grounds.delete(it);
    }
    return suspects.filter((input) => this.isOnCycle(input));
  }

  private readonly stands = (list: readonly Claim[]): boolean =>
    list.every((it) => this.grounds.has(it));

  private groundsOf(kind: Is, id: number): Claim[][] {
    const { inputs, outputs, flows, operators } = this.graph;
    if (kind === Is.Full || kind === Is.Silent) {
      const { operator, flow, selector } = inputs[id];
      if (flow === null || this.isMoving(id)) return [];
      const other = kind === Is.Full ? operator : outputs[flows[flow].output].operator;
      // Skipped ticks emit nothing, and skipped candidates drain nothing.
      const needsRuns =
        kind === Is.Full
          ? selector?.kind === 'drainAll'
          : operators[other].trigger.kind === 'onClock';
      return [[claim(Is.Stuck, other)], ...(needsRuns ? [[claim(Is.Skipping, other)]] : [])];
    }
    const { heldBy, awaited, lacking, lacksForGood } = this.waitsOf(id);
    if (kind === Is.Starved) return awaited.map((group) => group.map((it) => claim(Is.Silent, it)));
    if (kind === Is.Skipping)
      return lacksForGood ? [[]] : lacking.map((it) => [claim(Is.Silent, it)]);
    return [[claim(Is.Starved, id)], ...heldBy.map((it) => [claim(Is.Full, it)])];
  }

  private waitsOf(operator: number): Waits {
    const waits = this.waits.get(operator) ?? this.snapshot(operator);
    this.waits.set(operator, waits);
    return waits;
  }

  /** Whether its consumer's lack of samples leads back to this input, or to one that has closed. */
  private isOnCycle(input: number): boolean {
    const { grounds } = this;
    const full = claim(Is.Full, input);
    if (!grounds.has(full)) return false;
    const { operator, selector } = this.graph.inputs[input];
    const reached = new Set([claim(Is.Starved, operator)]);
    if (selector?.kind === 'drainAll') reached.add(claim(Is.Skipping, operator));
    // A Set's iterator also visits what is added meanwhile.
    for (const it of reached) {
      for (const list of grounds.get(it) ?? []) {
        if (list.length === 0) return true;
        if (this.stands(list)) for (const next of list) reached.add(next);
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
