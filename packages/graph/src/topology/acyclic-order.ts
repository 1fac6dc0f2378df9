/** An operator as the cycle check sees it. */
export interface Vertex {
  /** Every flow goes from a lower rank to a higher one. Ranks may be fractions, and may tie. */
  rank: number;
  readonly upstream: Vertex[];
  readonly downstream: Vertex[];
}

/** Finds, an edge a step, the vertices that must move if `start` is to get past `pivot`. */
class Search {
  private readonly found: Vertex[];
  private readonly seen: Set<Vertex>;
  private vertexIndex = 0;
  private edgeIndex = 0;
  /** How far beyond the pivot the nearest neighbour that need not move is. */
  private gap = Number.POSITIVE_INFINITY;

  constructor(
    start: Vertex,
    private readonly pivot: Vertex,
    /** 1 to search downstream, -1 upstream. */
    private readonly sign: 1 | -1,
  ) {
    this.found = [start];
    this.seen = new Set(this.found);
  }

  get isDone(): boolean {
    return this.vertexIndex === this.found.length;
  }

  /** Follows one edge; false if it leads into the opposite search, which means a cycle. */
  step(opposite: Search): boolean {
    const vertex = this.found[this.vertexIndex];
    const next = (this.sign > 0 ? vertex.downstream : vertex.upstream).at(this.edgeIndex++);
    if (next === undefined) {
      this.vertexIndex++;
      this.edgeIndex = 0;
      return true;
    }
    const beyond = this.sign * (next.rank - this.pivot.rank);
    if (beyond > 0) this.gap = Math.min(this.gap, beyond);
    else if (!this.seen.has(next)) {
      this.seen.add(next);
      this.found.push(next);
    }
    return !opposite.seen.has(next);
  }

  /** Moves what was found into the gap; false if a double cannot divide the gap so finely. */
  move(): boolean {
    const { found, pivot, sign } = this;
    const stride = Math.min(1, this.gap / (found.length + 1));
    if (stride < (Math.abs(pivot.rank) + 1) * 2 ** -48) return false;
    found.sort((a, b) => sign * (a.rank - b.rank));
    for (const [index, vertex] of found.entries()) {
      vertex.rank = pivot.rank + sign * stride * (index + 1);
    }
    return true;
  }
}

/** Keeps vertices in a topological order as edges are added, at near-linear cost in any order. */
export class AcyclicOrder {
  private readonly vertices: Vertex[] = [];

  /** Takes in vertices that have edges among themselves only, keeping their order. */
  append(vertices: readonly Vertex[]): void {
    for (const vertex of vertices.toSorted((a, b) => a.rank - b.rank)) {
      vertex.rank = this.vertices.push(vertex);
    }
  }

  /** Reorders so that an edge may go from `from` to `to`; false if it would close a cycle. */
  reorderFor(from: Vertex, to: Vertex): boolean {
    if (from === to) return false;
    while (from.rank >= to.rank) {
      // Search both ways in step and move whichever side ends first, which is the smaller one.
      const forward = new Search(to, from, 1);
      const backward = new Search(from, to, -1);
      while (!forward.isDone && !backward.isDone) {
        if (!forward.step(backward) || !backward.step(forward)) return false;
      }
      if (!(forward.isDone ? forward : backward).move()) this.append(this.vertices.splice(0));
    }
    return true;
  }
}
