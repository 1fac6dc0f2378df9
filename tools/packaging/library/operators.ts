// A library that knows only @hsdk/graph, and annotates nothing.
import {
  Contract,
  type ExecutionContext,
  Graph,
  hz,
  Inbox,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onEach,
  onNotified,
  Param,
  type PayloadType,
  SimulatedClock,
  skip,
  t,
} from '@hsdk/graph';
import { z } from 'zod';

export const Pose = t.struct('Pose', { position: t.array(t.f64, 3), isValid: t.bool });
export const Poses = t.list(Pose, 8);
export const Frame = t.tensor({ dtype: 'u8', shape: [2, 2, 3] });
export const Note = t.message<{ text: string }>('Note');
export const rate = hz(10);

export class Camera extends Operator {
  readonly events = new Inbox<number>({ capacity: 4 });
  readonly out = new Output(Frame);

  override contract() {
    return new Contract().trigger(onNotified(this.events));
  }

  borrow() {
    return this.out.allocateTensor().unwrap();
  }

  compute() {
    return this.out.emit(this.borrow());
  }
}

export class Locate extends Operator {
  readonly frame = new Input(Frame);
  readonly prior = new Input(Pose);
  readonly out = new Output(Pose);
  readonly gain = new Param(z.number(), { default: 1 });
  readonly recent = latestWithin({ maxAge: ms(5) });
  readonly whenMissing = skip();

  override contract() {
    return new Contract().trigger(onEach(this.frame));
  }

  read(ctx: ExecutionContext) {
    const sample = this.frame.receive();
    const { data } = sample.unwrap();
    return { ...ctx, sample, data, pixels: data.data, verdict: this.gain.check(1) };
  }

  compute() {
    return this.out.emit(this.prior.receiveData().unwrap());
  }
}

export function discard<P extends PayloadType>(type: P) {
  return class extends Operator {
    readonly in = new Input(type);

    compute() {
      return this.in.receive();
    }
  };
}

export const listOf = <P extends typeof Pose>(type: P) => t.list(type, 4);

export function rig() {
  const graph = new Graph('rig', { defaultClock: new SimulatedClock() });
  const camera = graph.op(Camera, 'camera');
  const locate = graph.op(Locate, 'locate');
  const flow = graph.addFlow(camera.out, locate.frame);
  return {
    graph,
    camera,
    locate,
    flow,
    out: locate.out,
    operator: { ...graph.view().operators[0] },
  };
}
