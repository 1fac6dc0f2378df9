import { type Cell, CellState, Pass } from '@hsdk/graph/backend';
import type { DriverQueue } from '../../edges/driver-queue.ts';
import type { Edge } from '../../edges/edge.ts';
import { Context } from '../context.ts';
import type { Node } from '../node.ts';
import type { OutputPort } from '../output-port.ts';
import { OnReady } from '../triggers/on-ready.ts';

/** An output whose emit only fills a cell. The chain takes the sample on once `compute()` has returned. */
export interface HandOff {
  readonly output: OutputPort;
  readonly cell: Cell;
  /** The operators of the chain that read the cell, by their places in it. */
  readonly readers: number[];
  /** The output's other edges. */
  readonly edges: Edge[];
}

/** One operator of a chain. */
export interface Link {
  readonly node: Node;
  /** What it reads; undefined for the first. */
  readonly from: HandOff | undefined;
  readonly handOffs: readonly HandOff[];
}

function isCatchingUp({ node, from }: Link): boolean {
  return from !== undefined && node.inputs[0].size > 0 && node.isFree;
}

/**
 * An operator and those that it reaches by direct hand-off, each after its producer. While all of them
 * are idle and their queues empty, generated code passes samples down it in cells, and keeps neither
 * their states nor their counts. Anything unusual interrupts it: `interrupt` works out what
 * `Node.step` would have left by now, and the scheduler goes on from there.
 */
export class Chain {
  /** Whether generated code is in charge. */
  isActive = false;
  /** The place of the operator whose `compute()` that code is in, or -1. */
  current = -1;
  readonly pass: Pass = new Pass();
  /** Whether the first operator is an `onReady` source, whose state the chain keeps as it does the others'. */
  readonly isPolled: boolean;
  /** The pass with which such a source completes. */
  lastPass = -1;
  /** How many of the passes are in such a source's count of activations. */
  private counted = 0;
  private interrupted: Node;

  constructor(readonly links: readonly Link[]) {
    const [{ node, handOffs }] = links;
    const isPlain = !node.selection && !node.hooks && handOffs.length === node.outputs.length;
    this.isPolled = node.trigger.declared instanceof OnReady && isPlain;
    this.interrupted = node;
  }

  /** Puts generated code in charge, if the operators after the first have nothing else to do. */
  activate(): boolean {
    const { links, pass } = this;
    for (let place = 1; place < links.length; place++) {
      const { state, inputs } = links[place].node;
      if (!state.isIdle || inputs[0].size > 0) return false;
    }
    pass.count = 0;
    this.counted = 0;
    this.lastPass = links[0].node.completion.activationsLeft;
    for (let place = 0; place < links.length; place++) {
      const { node, handOffs } = links[place];
      if (place > 0) Context.useMoment(node.context, pass);
      for (const { cell, output } of handOffs) cell.offset = 1 - output.emitted;
    }
    this.isActive = true;
    return true;
  }

  interrupt(): void {
    if (!this.isActive) return;
    const { links, current } = this;
    this.isActive = false;
    if (this.isPolled) this.restoreSource(current === 0);
    this.current = -1;
    for (let place = 0; place < links.length; place++) {
      const { node, handOffs } = links[place];
      Context.useMoment(node.context, node.moment);
      if (place === current) this.restoreActivation(links[place]);
      for (const handOff of handOffs) this.restoreEdges(handOff, place, current);
    }
  }

  /** Ends a pass whose `compute()` was interrupted, or gave something unusual. */
  returned(outcome: unknown): false {
    this.interrupt();
    this.interrupted.completion.returned(outcome);
    return false;
  }

  threw(error: unknown): void {
    this.interrupt();
    this.interrupted.completion.threw(error);
  }

  /** Steps a polled source, unless the others can first work off a backlog that it would keep up for good. */
  stepSource(): void {
    const { node } = this.links[0];
    const yields = !node.scheduler.simulated && node.state.isIdle && this.links.some(isCatchingUp);
    if (yields) node.wake();
    else node.step();
  }

  /** Brings a polled source's count up to date, by which backpressure knows its candidates. */
  countSource(): void {
    this.links[0].node.activations += this.pass.count - this.counted;
    this.counted = this.pass.count;
  }

  private restoreSource(isComputing: boolean): void {
    const [{ node }] = this.links;
    this.countSource();
    node.activations -= Number(isComputing);
    if (isComputing) node.enter();
    else node.completion.checkCount();
    if (this.current >= 0) node.wake();
  }

  private restoreActivation({ node, from }: Link): void {
    this.interrupted = node;
    node.scheduler.skipPast(node.task);
    if (from === undefined) return;
    node.trigger.take();
    node.trigger.deliver();
    node.enter();
  }

  private restoreEdges({ output, cell, readers }: HandOff, place: number, current: number): void {
    const { links, pass } = this;
    const hasRun = current < 0 || place < current;
    const emitted = pass.count - cell.offset + Number(hasRun);
    const count = emitted - output.emitted;
    const isFilled = cell.state >= CellState.Full;
    output.emitted = emitted;
    for (const reader of readers) {
      const { node } = links[reader];
      const queue = node.inputs[0] as DriverQueue;
      const isUnread = hasRun && isFilled && reader >= current;
      node.activations += count - Number(isUnread);
      queue.countHandOffs(count - Number(isUnread));
      if (!isUnread) continue;
      // The cell has a time of its own unless its only reader is next.
      if (reader === current) cell.time = pass.time;
      cell.sequence = emitted - 1;
      queue.accept(cell);
    }
    if (place === current) {
      output.beginActivation();
      if (isFilled) output.send(cell);
    }
    if (isFilled) output.release(cell);
    cell.state = CellState.Closed;
  }
}
