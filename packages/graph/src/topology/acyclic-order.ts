/** An operator as the cycle check sees it. */
export interface Vertex {
  /** Every flow goes from a lower rank to a higher one. */
  rank: number;
  readonly upstream: Vertex[];
  readonly downstream: Vertex[];
}

/** Keeps vertices in a topological order as edges are added, at near-linear cost in any order. */
export class AcyclicOrder {
  private lowest = 0;
  private highest = 0;

  /** Puts vertices last, keeping their order. Nothing outside them may be downstream of them. */
  append(vertices: Iterable<Vertex>): void {
    for (const vertex of byRank(vertices)) vertex.rank = ++this.highest;
  }

  /** Reorders so that an edge may go from `from` to `to`; false if it would close a cycle. */
  makeWay(from: Vertex, to: Vertex): boolean {
    if (from.rank < to.rank) return true;
    // Search both ways in step and move whichever side ends first, which is the smaller one.
    const after = new Set([to]);
    const before = new Set([from]);
    const forward = after.values();
    const backward = before.values();
    while (!after.has(from) && !before.has(to)) {
      const next = forward.next().value;
      if (next === undefined) {
        this.append(after);
        return true;
      }
      const previous = backward.next().value;
      if (previous === undefined) {
        for (const vertex of byRank(before).reverse()) vertex.rank = --this.lowest;
        return true;
      }
      for (const vertex of next.downstream) after.add(vertex);
      for (const vertex of previous.upstream) before.add(vertex);
    }
    return false;
  }
}

function byRank(vertices: Iterable<Vertex>): Vertex[] {
  return [...vertices].sort((a, b) => a.rank - b.rank);
}
