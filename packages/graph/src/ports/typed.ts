// `new Input(type)` and `new Output(type)` give an instance of a subclass that is generated for the
// type. The methods of a class that all types shared would meet too many checks and copies for V8 to
// inline any. These also use the port's cell, while a chain of operators has that open or full.
import { OK, ReusableSuccess } from '@hsdk/diagnostics';
import { generateCode } from '../generate-code.ts';
import { checkedCopy } from '../payload/checked-copy.ts';
import {
  isFixedType,
  isPackedType,
  isPayloadType,
  type PayloadType,
} from '../payload/payload-type.ts';
import { isVarying } from '../payload/varying.ts';
import { type Cell, CellState, createCell, createCellFor, isAggregate, isCopied } from './cell.ts';

/** A subclass of `Input` or `Output`. */
interface Typed {
  createCell(): Cell;
}

type Side = 'Input' | 'Output';

/** By the type's check, since a program may make a type anew for each port. */
const classes = new WeakMap<object, Map<string, Typed | undefined>>();

/** What V8 can inline is counted in bytes of code, and these calls take fewer than what they stand for. */
const OUTPUT_CALLS = `
  function stage(port) { return port.binding.stage(port); }
  function publish(port, cell) { return port.binding.publish(cell); }
  function refuse(port, value, time) { return Base.prototype.emit.call(port, value, time); }`;

/**
 * The emit of a tensor is not always inlined, and its time would then be allocated. So the
 * time goes round the call in an array, by two functions that are small enough always to be.
 */
const TIME_IN_ARRAY = `
  const times = new Float64Array(1);
  function putTime(time) {
    if (typeof time !== 'number') return time;
    times[0] = time;
    return times;
  }`;

/** As `Output.emit`, which is left to refuse what is invalid. */
function emitBody(type: PayloadType, isTensor: boolean): string {
  const copies = isAggregate(type) && isCopied(type);
  const handOver = isPackedType(type) ? 'cell === own ? seal(value) : value' : 'value';
  const encodes = isFixedType(type) && isVarying(type.codec) && isAggregate(type) && !copies;
  const check = encodes ? 'encoded !== undefined || accepts(value)' : 'accepts(value)';
  const sent = encodes ? 'encoded ?? value' : handOver;
  const [port, time] = isTensor ? ['port', 'times[0]'] : ['this', 'time'];
  return `{
    const own = ${port}.cell;
    const cell = own.state === ${CellState.Open} ? own : stage(${port});
    ${encodes ? 'const encoded = cell === own ? undefined : this.binding.encode?.(value);' : ''}
    valid: if (${copies ? 'copy(value, cell.value)' : check}) {
      ${copies ? '' : `cell.value = ${isCopied(type) ? 'seal(value)' : sent};`}
      if (time === undefined) {
        cell.state = ${CellState.Full};
      } else {
        if (${isTensor ? 'time !== times ||' : ''} !isFinite(${time})) break valid;
        cell.time = round(${time});
        cell.state = ${CellState.Stamped};
      }
      return ${isTensor ? '' : 'cell === own ? OK :'} publish(${port}, cell);
    }
    return refuse(${port}, value, ${isTensor ? 'time === times ? times[0] : time' : 'time'});
  }`;
}

/** The functions that an output's class calls, and its methods. */
function outputSource(type: PayloadType): [functions: string, methods: string] {
  const isTensor = type.kind === 'tensor';
  const body = emitBody(type, isTensor);
  if (!isTensor) return [OUTPUT_CALLS, `emit(value, time) ${body}`];
  return [
    `${OUTPUT_CALLS} ${TIME_IN_ARRAY} function send(port, value, time) ${body}`,
    'emit(value, time) { return send(this, value, putTime(time)); }',
  ];
}

/** A struct or an array has one way out of each method, so that V8 need not allocate it. */
function inputMethods(type: PayloadType): string {
  const isFull = `cell.state === ${CellState.Full}`;
  const copies = isAggregate(type) && isCopied(type);
  const receiveData = copies
    ? `let value = cell.value;
      if (!(${isFull})) {
        const sample = this.binding.selectedSample();
        if (!sample.ok) return sample;
        value = sample.value.data;
      }
      return new Success(clone(value));`
    : `return ${isFull} ? cell : this.binding.receiveData();`;
  return `get state() {
    const cell = this.cell;
    return ${isFull} ? 'selected' : this.binding.state;
  }
  receiveData() {
    const cell = this.cell;
    ${receiveData}
  }
  selectedSample() {
    const cell = this.cell;
    if (!(${isFull})) return this.binding.selectedSample();
    const sample = this.binding.sample;
    const record = sample.value;
    record.data = ${copies ? 'copyInto(cell.value, record.data)' : 'cell.value'};
    record.captureTime = cell.pass.time;
    record.sequence = cell.pass.count - cell.offset;
    return sample;
  }
  receive() {
    const cell = this.cell;
    if (!(${isFull})) return this.binding.receive();
    const data = ${copies ? 'clone(cell.value)' : 'cell.value'};
    return new Success({ data, captureTime: cell.pass.time, sequence: cell.pass.count - cell.offset });
  }
  receiveBatch() {
    const cell = this.cell;
    return ${isFull} ? this.binding.asBatch(this.receive()) : this.binding.receiveBatch();
  }`;
}

/** The subclass of `Input` or `Output` for a type. Undefined where code cannot be generated. */
export function typedClass(Base: object, side: Side, type: unknown): Typed | undefined {
  if (!isPayloadType(type)) return undefined;
  const known = classes.get(type.accepts) ?? new Map();
  const key = `${side} ${type.kind}`;
  if (known.has(key)) return known.get(key);
  const { accepts, seal } = type;
  const { copyInto, clone } = isCopied(type) ? type.codec : { copyInto: null, clone: null };
  const isInput = side === 'Input';
  const newCell = isInput ? () => createCell(type.kind) : () => createCellFor(type);
  const copy = !isInput && isAggregate(type) && isCopied(type) && checkedCopy(type);
  const library = { OK, Success: ReusableSuccess, isFinite: Number.isFinite, round: Math.round };
  const [functions, methods] = isInput ? ['', inputMethods(type)] : outputSource(type);
  const typed = generateCode<Typed>(
    { ...library, Base, newCell, accepts, seal, copy, copyInto, clone },
    `${functions}
    return class ${side} extends Base {
      static createCell = newCell;
      ${methods}
    };`,
  );
  classes.set(accepts, known.set(key, typed));
  return typed;
}
