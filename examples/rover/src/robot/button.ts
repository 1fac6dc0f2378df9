import { Contract, type ExecutionContext, hz, Operator, Output, onClock, t } from '@hsdk/graph';

/**
 * The emergency stop, which Enter presses for good. It says "not pressed" again and again, so a cut wire
 * stops the rover too. A parameter could not do that, as it has no age.
 */
export class Button extends Operator {
  readonly pressed = new Output(t.bool);
  private readonly diesAt: number;
  private pressAt: number;

  constructor(diesAt: number, pressAt: number) {
    super();
    this.diesAt = diesAt;
    this.pressAt = pressAt;
  }

  override contract() {
    return new Contract().trigger(onClock({ rate: hz(50) }));
  }

  private readonly press = () => {
    this.pressAt = 0;
  };

  override start() {
    process.stdin.on('data', this.press);
  }

  compute({ activationTime }: ExecutionContext) {
    if (activationTime < this.diesAt) return this.pressed.emit(activationTime >= this.pressAt);
  }

  override stop() {
    process.stdin.off('data', this.press).pause();
  }
}
