import { Graph, Input, Operator, type Outcome, Output, Param, t } from '@hsdk/graph';
import { map } from '@hsdk/operators';
import { z } from 'zod';

class Scale extends Operator {
  readonly in = new Input(t.f64);
  readonly out = new Output(t.f64);
  readonly gain = new Param(z.number(), { default: 1 });

  compute(): Outcome {
    return this.out.emit(this.in.receiveData().unwrap() * this.gain.value);
  }
}

/** Scales a signal and limits it. Whoever embeds it chooses its clock. */
export class Conditioner extends Graph {
  readonly raw = new Input(t.f64);
  readonly clean = new Output(t.f64);

  constructor(private readonly limit: number) {
    super();
  }

  override compose(): void {
    this.setDefaultClock(this.importClock('time'));
    const scale = this.op(Scale, 'scale');
    const clip = this.op(
      map(t.f64, t.f64, (value) => Math.min(value, this.limit)),
      'clip',
    );
    this.addFlow(scale.out, clip.in);
    this.exportInput(this.raw, scale.in);
    this.exportOutput(this.clean, clip.out);
  }
}
