import {
  type Contract,
  type ExecutionContext,
  Inbox,
  Input,
  ms,
  Operator,
  type Outcome,
  Output,
  type Time,
} from '@hsdk/graph';
import { isTensor, type Tensor } from '@hsdk/tensor';
import { readInput } from '../harness/reading.ts';
import { buildContract } from './contract.ts';
import type { Selection, SketchEvent, SketchListener } from './events.ts';
import { emitNumber, numberIn, typeOf } from './payloads.ts';
import type { GraphSketch, OperatorSketch, Step } from './sketch.ts';

/** How far apart the samples of one burst are stamped. */
const BURST_NS = ms(50);

/** Which operator of which graph to play. It is a class so that `op()` shares it uncopied. */
export class Script {
  constructor(
    readonly graph: GraphSketch,
    readonly index: number,
    readonly listener: SketchListener | undefined,
  ) {}
}

/** Does what an operator's sketch says, and tells a listener all that it does and sees. */
export class Scripted extends Operator {
  readonly in: Input[];
  readonly out: Output[];
  readonly inbox: Inbox<number> | undefined;
  readonly #script: Script;
  readonly #sketch: OperatorSketch;
  /** By input, the tensors that it has retained, the oldest first. */
  readonly #kept: { tensor: Tensor; was: number }[][];
  #ctx!: ExecutionContext;
  #starts = 0;
  #calls = 0;
  #sent = 0;

  constructor(script: Script) {
    super();
    const { contract, flows, outputs, schedule = [], finish } = script.graph[script.index];
    this.#script = script;
    this.#sketch = script.graph[script.index];
    this.#kept = flows.map(() => []);
    this.in = flows.map(({ from, retain }) => {
      const type = typeOf(from && script.graph[from[0]].outputs[from[1]]);
      return new Input(type, { optional: from === undefined, retain });
    });
    this.out = outputs.map((output) => {
      const forwards = output.forwards === undefined ? [] : [this.in[output.forwards]];
      const options = { maxEmitsPerCompute: output.maxEmits, onFull: output.onFull, forwards };
      return new Output(typeOf(output), options);
    });
    if (contract.trigger.kind === 'onNotified') {
      this.inbox = new Inbox({ capacity: schedule.length + 1 });
    }
    if (finish === undefined) return;
    this.finish = (ctx): Outcome => {
      this.#notify({ kind: 'finish' });
      return this.#play(finish, schedule.at(-1)?.captureMs ?? 0, ctx);
    };
  }

  override contract(): Contract {
    const onAnswer = (answer: boolean): void =>
      this.#notify({ kind: 'predicate', answer, ...this.#selection() });
    return buildContract(this.#sketch.contract, { inputs: this.in, inbox: this.inbox, onAnswer });
  }

  override start(ctx: ExecutionContext): void {
    const { contract, schedule = [] } = this.#sketch;
    this.#ctx = ctx;
    this.#notify({ kind: 'start' });
    // A restart forgets the wakes, and keeps what the inbox holds.
    for (const { atMs, captureMs } of schedule.slice(this.#calls)) {
      if (contract.trigger.kind === 'onTimer') ctx.wakeAt(atMs * ms(1));
      if (this.#starts === 0) this.inbox?.push(0, captureMs * ms(1));
    }
    this.#starts++;
    this.inbox?.close();
  }

  compute(ctx: ExecutionContext): Outcome {
    const { steps, schedule } = this.#sketch;
    const call = this.#calls++;
    this.#notify({ kind: 'compute', degraded: ctx.degraded, ...this.#selection() });
    this.#retain();
    return this.#play(steps[call % steps.length] ?? {}, schedule?.[call]?.captureMs, ctx);
  }

  #play(step: Step, captureMs: number | undefined, ctx: ExecutionContext): Outcome {
    const { waits } = step;
    if (waits === undefined) return this.#act(step, captureMs, ctx);
    return (waits === 'promise' ? Promise.resolve() : ctx.sleep(ms(waits))).then(() => {
      this.#notify({ kind: 'resume', ...this.#selection() });
      this.#act(step, captureMs, ctx);
    });
  }

  #act(step: Step, captureMs: number | undefined, ctx: ExecutionContext): void {
    const { emits, shiftMs = 0, ends } = step;
    const base = captureMs === undefined ? ctx.activationTime : captureMs * ms(1);
    for (const [index, output] of this.out.entries()) {
      const count = Math.min(emits?.[index] ?? 1, output.maxEmitsPerCompute);
      for (let nth = 0; nth < count; nth++) {
        this.#emit(index, base + shiftMs * ms(1) + nth * BURST_NS, captureMs === undefined);
      }
      const lends = output.type.kind === 'tensor' && count < output.maxEmitsPerCompute;
      if (ends === 'borrowing' && lends) output.allocateTensor().unwrap();
    }
    this.#notify({ kind: 'return', ends: ends === 'borrowing' ? undefined : ends });
    if (ends === 'throwing') throw new Error('the sketch says to throw');
    if (ends === 'completing') ctx.complete();
  }

  #emit(index: number, captureTime: Time, inherits: boolean): void {
    const output = this.out[index];
    const stamp = inherits && captureTime === this.#ctx.activationTime ? undefined : captureTime;
    const forwarded = output.forwards[0] && tensorOn(output.forwards[0]);
    // No two fresh samples of a graph carry the same number.
    const fresh = this.#sent++ * this.#script.graph.length + this.#script.index;
    const data = forwarded ? numberIn(forwarded) : fresh;
    const result = forwarded ? output.emit(forwarded, stamp) : emitNumber(output, data, stamp);
    const refusal = result.ok ? undefined : result.error.code;
    this.#notify({ kind: 'emit', output: index, data, captureTime, refusal });
  }

  #retain(): void {
    for (const [index, input] of this.in.entries()) {
      const tensor = input.retain > 0 ? tensorOn(input) : undefined;
      if (tensor === undefined) continue;
      const kept = this.#kept[index];
      for (const oldest of kept.splice(0, kept.length + 1 - input.retain)) {
        this.#notify({ kind: 'release', was: oldest.was, is: numberIn(oldest.tensor) });
        oldest.tensor.release();
      }
      kept.push({ tensor: tensor.retain(), was: numberIn(tensor) });
    }
  }

  #selection(): Selection {
    const inputs = this.in.map((input) => readInput(input, numberIn));
    return { time: this.#ctx.activationTime, inputs };
  }

  #notify(event: SketchEvent): void {
    this.#script.listener?.(event, this.#script.index, this.#ctx);
  }
}

function tensorOn(input: Input): Tensor | undefined {
  const batch = input.receiveBatch();
  const last = batch.ok && batch.value.length > 0 ? batch.value.at(-1) : undefined;
  return isTensor(last) ? last : undefined;
}
