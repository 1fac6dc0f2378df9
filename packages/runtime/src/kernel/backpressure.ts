import type { Edge } from '../edges/edge.ts';
import { InputQueue } from '../edges/input-queue.ts';
import type { Node } from './node.ts';

/** Keeps an operator from running until every edge that it feeds can take what it may emit. */
export class Backpressure {
  readonly edges: Edge[] = [];
  /** Hears when it is first held back from a candidate. */
  onHeld: (() => void) | undefined = undefined;
  /** Those of the edges that can lack room while their consumer is idle. */
  private readonly joins: InputQueue[] = [];
  /** The candidates, by number, for which it was last held, and last let through without room. */
  private heldAt = -1;
  private admittedAt = -1;

  constructor(private readonly node: Node) {}

  /** Whether it has work, and only a full edge is in the way. */
  get isHeld(): boolean {
    const { state } = this.node;
    const { candidate } = this;
    const isWaiting = this.heldAt === candidate && this.admittedAt !== candidate;
    return isWaiting && (state.isIdle || state.isReadyToFinish) && !this.hasRoom();
  }

  add(edge: Edge): void {
    this.edges.push(edge);
    if (edge instanceof InputQueue && edge.canFillWhileIdle) this.joins.push(edge);
  }

  /** Whether its next callback may begin. If not, it will be woken. */
  allowsRun(): boolean {
    return this.hasRoom() || this.admittedAt === this.candidate || this.hold();
  }

  /**
   * Has each full input make room or decide, and lets the operator run once if none of them holds it.
   * False if it is still held.
   */
  resolveFull(): boolean {
    const { joins, edges } = this;
    if (!this.isHeld) return true;
    for (let index = 0; index < joins.length; index++) joins[index].resolveFull();
    for (let index = 0; index < edges.length; index++) if (edges[index].holds()) return false;
    for (let index = 0; index < joins.length; index++) joins[index].noteAdmitted();
    this.admittedAt = this.candidate;
    this.node.wake();
    return true;
  }

  private get candidate(): number {
    const { activations, selection } = this.node;
    return activations + (selection?.skipped ?? 0);
  }

  private hasRoom(): boolean {
    const { edges } = this;
    for (let index = 0; index < edges.length; index++) if (!edges[index].hasRoom()) return false;
    return true;
  }

  private hold(): false {
    const { node, edges, joins } = this;
    node.turn?.leave();
    for (let index = 0; index < edges.length; index++) {
      if (!edges[index].hasRoom()) edges[index].awaitRoom();
    }
    for (let index = 0; index < joins.length; index++) {
      if (!joins[index].hasRoom()) node.scheduler.noteHeld(node.task);
    }
    if (this.heldAt === this.candidate) return false;
    this.heldAt = this.candidate;
    this.onHeld?.();
    return false;
  }
}
