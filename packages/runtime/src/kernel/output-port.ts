import type { PlannedOutput } from '@hsdk/compile';
import { type Failure, fail, OK, type Result, RuntimeError } from '@hsdk/diagnostics';
import { type FixedType, isPackedType, type PayloadType } from '@hsdk/graph';
import type { OutputBinding } from '@hsdk/graph/backend';
import { type Cell, CellState, createCellFor } from '@hsdk/graph/backend';
import type { Edge, Producer } from '../edges/edge.ts';
import type { EncodedValue } from '../edges/storage/encoded-value.ts';
import { ListEncoder } from './list-encoder.ts';
import type { Node } from './node.ts';

/** What one output has done. */
export interface OutputStats {
  /** Emits that succeeded. */
  readonly emitted: number;
  /** Emits that gave a failure. */
  readonly refused: number;
  /** The slots of its tensor pool, and how many of them are free. */
  readonly pool?: { readonly slots: number; readonly available: number };
}

/** Stands behind an `Output`. An emit checks its value, puts it in a cell, and publishes that. */
export class OutputPort implements OutputBinding, Producer {
  readonly edges: Edge[] = [];
  emitted = 0;
  /** The cell in which a chain may take its emits. One that comes here must interrupt that. */
  chained: Cell | undefined = undefined;
  protected readonly cell: Cell;
  /** The emits that this activation may still make. */
  protected left = 0;
  private refused = 0;
  private readonly holds: boolean;
  private readonly isPacked: boolean;
  private backpressured: RuntimeError | undefined = undefined;
  /** Made at the first emit, when the edges are known. Null if there can be none. */
  private lists: ListEncoder | null | undefined = undefined;

  constructor(
    readonly node: Node,
    readonly plan: PlannedOutput,
    readonly type: PayloadType,
  ) {
    this.cell = createCellFor(type);
    this.holds = plan.onFull === 'hold';
    this.isPacked = isPackedType(type);
  }

  /** Whether all that sees its samples takes them as bytes. */
  get takesBytes(): boolean {
    const { edges, node } = this;
    return edges.length > 0 && !node.hooks && edges.every((edge) => edge.takesBytes);
  }

  connect(edge: Edge): void {
    this.edges.push(edge);
    this.node.backpressure.add(edge);
  }

  allocateTensor(_shape: readonly number[] | undefined): Result<unknown> {
    return fail('NotSupported', `${this.plan.path} carries ${this.type.name}, not tensors`);
  }

  stage(): Cell {
    if (this.chained) this.node.interrupt();
    return this.cell;
  }

  encode(value: unknown): EncodedValue | undefined {
    if (this.lists === undefined) {
      this.lists = (this.takesBytes && ListEncoder.of(this.type as FixedType, this.edges)) || null;
    }
    return this.lists?.encode(value);
  }

  publish(cell: Cell): Result {
    const failure = this.checkEmit();
    if (failure !== undefined) return failure;
    if (this.isPacked) cell.value = this.seal(cell.value);
    this.send(cell);
    return OK;
  }

  refuseArgument(explain: (path: string) => string): Failure {
    this.node.interrupt();
    if (!this.node.state.isWriting) return this.refuseOutsideActivation();
    return this.refuse(new RuntimeError('InvalidArgument', explain(this.plan.path)));
  }

  /** Sends a sample that has passed every check. */
  send(sample: Cell): void {
    const { node, edges } = this;
    if (sample.state !== CellState.Stamped) {
      node.readTime();
      sample.time = node.moment.time;
    }
    sample.sequence = this.emitted;
    node.hooks?.published?.(this.plan.id, sample);
    for (let index = 0; index < edges.length; index++) edges[index].accept(sample);
    this.left--;
    this.emitted++;
  }

  beginActivation(): void {
    this.left = this.plan.maxEmitsPerCompute;
  }

  /** Takes back any loan that is left. */
  endActivation(): void {}

  /** Lets go of what a chain has taken in its cell. */
  release(_cell: Cell): void {}

  wake(): void {
    this.node.wake();
  }

  /** Ends the stream. */
  close(): void {
    for (const edge of this.edges) edge.close();
  }

  stats(): OutputStats {
    return { emitted: this.emitted, refused: this.refused };
  }

  /** Gives the reason that an emit of a valid value cannot go ahead, if there is one. */
  protected checkEmit(): Failure | undefined {
    return this.node.state.isWriting && this.left > 0 && this.holds
      ? undefined
      : this.findRefusal();
  }

  protected seal(message: unknown): unknown {
    return this.type.seal(message);
  }

  protected refuse(error: RuntimeError): Failure {
    const { node } = this;
    this.countRefusal(error.code);
    node.state.noteRefusal();
    return node.completion.refusals.issue(error);
  }

  private findRefusal(): Failure | undefined {
    const { path, maxEmitsPerCompute } = this.plan;
    if (!this.node.state.isWriting) return this.refuseOutsideActivation();
    if (this.left === 0) {
      const message = `${path} may emit ${maxEmitsPerCompute} per activation; raise its maxEmitsPerCompute`;
      return this.refuse(new RuntimeError('ResourceExhausted', message));
    }
    if (this.edges.every(canAccept)) return undefined;
    this.backpressured ??= new RuntimeError('Backpressured', `a receiver of ${path} is full`);
    return this.refuse(this.backpressured);
  }

  private refuseOutsideActivation(): Failure {
    const { node, plan } = this;
    const code = node.state.isHalted && node.state.isPending ? 'Closed' : 'NotReady';
    if (code === 'NotReady') {
      const message = `${plan.path} was emitted on outside compute() and finish(); push into an Inbox instead.`;
      node.report('RUNTIME_EMIT_OUTSIDE_ACTIVATION', { message, port: plan.name });
    }
    this.countRefusal(code);
    return fail(code);
  }

  private countRefusal(code: RuntimeError['code']): void {
    this.refused++;
    this.node.hooks?.refused?.(this.plan.id, code);
  }
}

function canAccept(edge: Edge): boolean {
  return edge.canAccept();
}
