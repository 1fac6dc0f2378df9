import { unroll } from './specialize.ts';

/**
 * Calls that are too much code for V8 to inline into an operator's own. They go to a shared function
 * at first, and to a generated one once the operator is busy.
 */
export class Apart<A, R> {
  // The default lives on the prototype, so that the field is written once and is a constant to V8.
  declare private generated: ((value: A) => R) | null;

  static {
    Apart.prototype.generated = null;
  }

  constructor(private readonly shared: (value: A) => R) {}

  /** V8 sees through `call` only where this object is a constant, so shared code stays short. */
  run(value: A): R {
    return (this.generated ?? this.shared).call(null, value);
  }

  /** Takes the function that `unroll` makes of these arguments, if it can. */
  specialize(...args: Parameters<typeof unroll>): void {
    this.generated = unroll(...args) ?? null;
  }
}
