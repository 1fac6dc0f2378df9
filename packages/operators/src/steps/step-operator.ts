import { Input, isTensorType, Operator, Output, type PayloadType, type Rate } from '@hsdk/graph';
import { maxTensorBytes, specMismatches } from '@hsdk/tensor';

/** A conversion, such as from colour to grey, has a pool of its own and forwards nothing. */
function canPass(from: PayloadType, to: PayloadType): boolean {
  if (!isTensorType(from) || !isTensorType(to)) return false;
  return (
    maxTensorBytes(to.spec) === undefined ||
    specMismatches(from.spec, to.spec).length === 0 ||
    specMismatches(to.spec, from.spec).length === 0
  );
}

/** An output on which the tensors of `inputs` pass without a copy. */
export function forwarding<P extends PayloadType>(
  type: P,
  inputs: readonly Input[],
  rate?: Rate,
): Output<P> {
  const forwards = inputs.filter((input) => canPass(input.type, type));
  return new Output(type, { forwards, rate });
}

/** The ports of an operator with one input and one output. */
export abstract class StepOperator<
  In extends PayloadType,
  Out extends PayloadType = In,
> extends Operator {
  readonly in: Input<In>;
  readonly out: Output<Out>;

  constructor(from: In, to: Out, rate?: Rate) {
    super();
    this.in = new Input(from);
    this.out = forwarding(to, [this.in], rate);
  }
}
