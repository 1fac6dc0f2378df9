import { Input, ms, Operator, type Outcome, Output, t } from '@hsdk/graph';
import { runOperator } from '@hsdk/testing';

const Pose = t.struct('Pose', { x: t.f64 });

class Shift extends Operator {
  readonly pose = new Input(Pose);
  readonly gains = [new Input(t.f64), new Input(t.f64)];
  readonly name = new Output(t.string);
  readonly history: number[] = [];

  constructor(readonly by: number) {
    super();
  }

  compute(): Outcome {}
}

class Idle extends Operator {
  compute(): void {}
}

const { activations, outputs, values } = await runOperator(Shift, {
  args: [1],
  inputs: { pose: [[ms(1), { x: 1 }, 0]], gains: [[[0, 2]], []] },
  until: ms(5),
});
activations[0].inputs.pose.value?.x satisfies number | undefined;
activations[0].inputs.gains[1].samples[0].data satisfies number;
outputs.name[0].data satisfies string;
values.name satisfies string[];
await runOperator(Idle);

// @ts-expect-error: the values are strings
values.name satisfies number[];
// @ts-expect-error: an input is no output
values.pose;
// @ts-expect-error: the constructor needs an argument
await runOperator(Shift, {});
// @ts-expect-error: and it is a number
await runOperator(Shift, { args: ['1'] });
// @ts-expect-error: a misspelt port
await runOperator(Shift, { args: [1], inputs: { posse: [] } });
// @ts-expect-error: a wrong payload
await runOperator(Shift, { args: [1], inputs: { pose: [[0, 1]] } });
// @ts-expect-error: it has no parameters
await runOperator(Shift, { args: [1], params: { by: 2 } });
