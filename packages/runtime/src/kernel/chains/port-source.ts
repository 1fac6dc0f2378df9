import { OK, ReusableSuccess } from '@hsdk/diagnostics';
import { Input, isPackedType, Output, type PayloadType } from '@hsdk/graph';
import { generate } from '@hsdk/graph/backend';
import { type Cell, CellState, isCopied } from '../../edges/storage/cell.ts';
import type { Pass } from './chain.ts';

// A port's own methods are shared by every payload type, so V8 can inline none of what they call.
// A run gives each port a prototype that was generated for its type. An operator's `this.out.emit()`
// then leads to one function, which V8 inlines together with the type's check.

type Role = 'output' | 'chainedOutput' | 'chainedInput';

const prototypes = new WeakMap<PayloadType, Partial<Record<Role, object>>>();

function isAggregate({ kind }: PayloadType): boolean {
  return kind === 'struct' || kind === 'array';
}

/** An expression for `value` as it is kept in place of `held`. */
function copyText(type: PayloadType, value: string, held: string): string {
  if (!isCopied(type)) return value;
  return isAggregate(type) ? `copyInto(${value}, ${held})` : `seal(${value})`;
}

/** As `OutputPort.emit`, which is left to word the refusals. */
function outputText(type: PayloadType, isChained: boolean): string {
  const copy = copyText(type, 'value', 'cell.value');
  return `emit(value, time) {
    if (!accepts(value) || (time !== undefined && !isFinite(time))) return this.binding.emit(value, time);
    const isOpen = ${isChained && `this.cell.state === ${CellState.Open}`};
    const cell = isOpen ? this.cell : this.binding.stage();
    cell.value = ${isPackedType(type) ? 'isOpen ? seal(value) : value' : copy};
    if (time === undefined) cell.state = ${CellState.Full};
    else cell.stamp(time);
    return isOpen ? OK : this.binding.publish();
  }`;
}

/** A struct or an array has one way out of each method, so that V8 need not allocate it. */
function inputText(type: PayloadType): string {
  const isFull = `cell.state === ${CellState.Full}`;
  const receiveData = isAggregate(type)
    ? `let { value } = cell;
      if (!(${isFull})) {
        const sample = this.binding.selectedSample();
        if (!sample.ok) return sample;
        value = sample.value.data;
      }
      return new Success(clone(value));`
    : `return ${isFull} ? cell : this.binding.receiveData();`;
  return `get state() {
      const { cell } = this;
      return ${isFull} ? 'selected' : this.binding.state;
    },
    receiveData() {
      const { cell } = this;
      ${receiveData}
    },
    selectedSample() {
      const { cell, pass, sample } = this;
      if (!(${isFull})) return this.binding.selectedSample();
      const record = sample.value;
      record.data = ${isAggregate(type) ? 'copyInto(cell.value, record.data)' : 'cell.value'};
      record.captureTime = pass.time;
      record.sequence = pass.count - cell.offset;
      return sample;
    },
    receive() {
      const sample = this.selectedSample();
      if (!sample.ok) return sample;
      const { data, captureTime, sequence } = sample.value;
      return new Success({ data: ${isAggregate(type) ? 'clone(data)' : 'data'}, captureTime, sequence });
    },
    receiveBatch() {
      this.binding.consumer.interrupt();
      return this.binding.receiveBatch();
    }`;
}

function prototypeFor(type: PayloadType, role: Role): object | undefined {
  const known = prototypes.get(type) ?? {};
  prototypes.set(type, known);
  if (known[role] !== undefined) return known[role];
  const isInput = role === 'chainedInput';
  const { accepts, seal } = type;
  const { copyInto, clone } = isCopied(type) ? type.codec : { copyInto: null, clone: null };
  const base = isInput ? Input.prototype : Output.prototype;
  const library = { OK, Success: ReusableSuccess, isFinite: Number.isFinite };
  known[role] = generate<object>(
    { ...library, base, accepts, seal, copyInto, clone },
    `return { __proto__: base, ${isInput ? inputText(type) : outputText(type, role !== 'output')} };`,
  );
  return known[role];
}

/** Whether a port can be given generated methods: it is of no subclass, and code can be generated. */
export function canGenerate(port: Input | Output, type: PayloadType): boolean {
  const isInput = port instanceof Input;
  if (Object.getPrototypeOf(port) !== (isInput ? Input : Output).prototype) return false;
  return prototypeFor(type, isInput ? 'chainedInput' : 'chainedOutput') !== undefined;
}

/** Gives an output the `emit` of its type, which fills `cell` while a chain has that open. */
export function generateOutput(port: Output, type: PayloadType, cell: Cell | undefined): void {
  if (Object.getPrototypeOf(port) !== Output.prototype) return;
  const prototype = prototypeFor(type, cell ? 'chainedOutput' : 'output');
  if (prototype) Object.assign(Object.setPrototypeOf(port, prototype), { cell });
}

/** Has an input read its chain's cell while that is full. */
export function generateInput(
  port: Input,
  parts: { readonly cell: Cell; readonly pass: Pass; readonly sample: object },
): void {
  const prototype = prototypeFor(port.type, 'chainedInput') as object;
  Object.assign(Object.setPrototypeOf(port, prototype), parts);
}
