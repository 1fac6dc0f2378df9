import type { PlannedOutput } from '@hsdk/compile';
import { type Failure, fail, OK, type Result, RuntimeError } from '@hsdk/diagnostics';
import type { TensorType } from '@hsdk/graph';
import { type Cell, CellState } from '@hsdk/graph/backend';
import {
  bytesOf,
  describeMismatches,
  specMismatches,
  type TensorHandle,
  type TensorLayout,
  type TensorOrigin,
  type TensorPool,
  type TensorSlot,
  type TensorSpec,
} from '@hsdk/tensor';
import type { Node } from './node.ts';
import { OutputPort, type OutputStats } from './output-port.ts';

/** Stands behind an `Output` of tensors: lends from its pool, and checks what is emitted. */
export class TensorOutput extends OutputPort {
  /** The inputs whose tensors it may carry on. */
  readonly forwards: TensorOrigin[] = [];
  readonly spec: TensorSpec;
  private readonly loans: TensorHandle[] = [];
  private loanCount = 0;
  private checkedLayout: TensorLayout | undefined = undefined;

  constructor(
    node: Node,
    plan: PlannedOutput,
    type: TensorType,
    /** A pool in device memory is set once the device is open. */
    public pool: TensorPool | undefined,
  ) {
    super(node, plan, type);
    this.spec = type.spec;
  }

  override allocateTensor(shape: readonly number[] | undefined): Result<unknown> {
    const { pool } = this;
    const { state } = this.node;
    if (this.chained?.state === CellState.Open) {
      this.left = 1;
    } else {
      if (this.chained) this.node.interrupt();
      // A pending compute() may still allocate after a stop; it is its emit that gives Closed.
      if (!state.isWriting && !state.isPending) return fail('NotReady');
    }
    if (pool === undefined) return fail('NotSupported', this.poolAdvice());
    // The pool is sized for this budget, so that it never runs dry for a reason that comes and goes.
    if (this.countLoans() >= this.left) {
      const message = `${this.plan.path} lends ${this.plan.maxEmitsPerCompute} per activation; raise its maxEmitsPerCompute`;
      return fail('ResourceExhausted', message);
    }
    const loan = pool.allocate(shape);
    if (loan.ok) this.loans[this.loanCount++] = loan.value as TensorHandle;
    return loan;
  }

  override endActivation(): void {
    while (this.loanCount > 0) {
      const loan = this.loans[--this.loanCount];
      if (loan.slot !== null) loan.cancel();
    }
  }

  override stats(): OutputStats {
    const { pool } = this;
    return {
      ...super.stats(),
      ...(pool && { pool: { slots: pool.slots.length, available: pool.available } }),
    };
  }

  override publish(cell: Cell): Result {
    if (cell === this.chained) return this.handOff(cell);
    const failure = this.checkEmit();
    if (failure !== undefined) return failure;
    const tensor = cell.value as TensorHandle;
    const slot = tensor.live();
    const mismatch = slot.layout === this.checkedLayout ? undefined : this.check(slot.layout);
    if (mismatch !== undefined) return mismatch;
    if (tensor.role === 'owned') return this.publishCopy(tensor);
    if (!this.mayCarry(tensor)) return this.refuseOrigin(tensor);
    cell.value = slot;
    this.send(cell);
    // The receivers hold the slot now, so this only ends the loan.
    if (tensor.role === 'loan') tensor.cancel();
    return OK;
  }

  /** Lets go of the tensor that a chain has taken. */
  override release(cell: Cell): void {
    const slot = cell.value as TensorSlot;
    slot.owner.drop(slot);
  }

  /** Holds a tensor for the chain, if there is nothing to check or to copy. */
  private handOff(cell: Cell): Result {
    const tensor = cell.value as TensorHandle;
    const { slot } = tensor;
    if (slot === null || slot.layout !== this.checkedLayout || !this.mayCarry(tensor)) {
      const { state, time } = cell;
      cell.state = CellState.Open;
      return this.publish(Object.assign(this.stage(), { value: tensor, state, time }));
    }
    slot.owner.hold(slot);
    cell.value = slot;
    if (tensor.role === 'loan') tensor.cancel();
    return OK;
  }

  private mayCarry({ role, origin }: TensorHandle): boolean {
    return role !== 'owned' && (origin === this.pool?.origin || this.forwards.includes(origin));
  }

  /** A tensor of the operator's own stays writable to it, so receivers get a copy in the pool. */
  private publishCopy(tensor: TensorHandle): Result {
    const loan = this.allocateTensor(tensor.shape);
    if (!loan.ok) return this.refuse(loan.error);
    const copy = loan.value as TensorHandle;
    bytesOf(copy.data).set(bytesOf(tensor.data));
    this.cell.value = copy;
    return this.publish(this.cell);
  }

  private check(layout: TensorLayout): Failure | undefined {
    const mismatches = specMismatches(layout, this.spec);
    if (mismatches.length === 0) {
      this.checkedLayout = layout;
      return undefined;
    }
    const { name: port, path } = this.plan;
    this.node.completion.mismatches ??= mismatches.map((mismatch) => ({ port, ...mismatch }));
    const message = `${path} carries ${this.type.name}, but this tensor's ${describeMismatches(mismatches)}`;
    return this.refuse(
      new RuntimeError('Incompatible', message, { token: 'TENSOR_SPEC_VIOLATED' }),
    );
  }

  private refuseOrigin({ role, origin }: TensorHandle): Failure {
    const advice =
      role === 'loan'
        ? 'allocate from the output that is to emit it'
        : 'declare the output with { forwards: [that input] }, or emit a clone()';
    const message = `${this.plan.path} cannot carry a tensor of ${origin.name}; ${advice}`;
    const token = 'TENSOR_FORWARD_UNDECLARED';
    return this.refuse(new RuntimeError('InvalidArgument', message, { token }));
  }

  /** Forgets the loans that have ended, and counts the rest. */
  private countLoans(): number {
    const { loans } = this;
    for (let index = this.loanCount - 1; index >= 0; index--) {
      if (loans[index].slot === null) loans[index] = loans[--this.loanCount];
    }
    return this.loanCount;
  }

  private poolAdvice(): string {
    return `${this.plan.path} has no pool, since ${this.type.name} sets no bound; give it a dtype and a shape`;
  }
}
