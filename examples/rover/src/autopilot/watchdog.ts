import {
  Contract,
  type ExecutionContext,
  hz,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onClock,
  safeDefault,
  t,
} from '@hsdk/graph';
import { STOP, Velocity } from '../payloads.ts';

/** Lets a command through only if it is fresh, and the emergency stop has lately said that it is not pressed. */
export class Watchdog extends Operator {
  readonly wanted = new Input(Velocity);
  readonly emergencyStop = new Input(t.bool);
  readonly command = new Output(Velocity);
  private wasDriving = false;

  override contract() {
    return new Contract()
      .trigger(onClock({ rate: hz(100) }))
      .input(this.wanted, latestWithin({ maxAge: ms(30) }))
      .onMissing(this.wanted, safeDefault(STOP))
      .input(this.emergencyStop, latestWithin({ maxAge: ms(100) }))
      .onMissing(this.emergencyStop, safeDefault(true));
  }

  compute(ctx: ExecutionContext) {
    const reason = this.reasonToStop();
    if (reason && this.wasDriving && !ctx.stopping) ctx.log.warn(`stopping, since ${reason}`);
    this.wasDriving = !reason;
    return this.command.emit(reason ? STOP : this.wanted.receiveData().unwrap());
  }

  private reasonToStop() {
    if (this.emergencyStop.state === 'defaulted') return 'the emergency stop is silent';
    if (this.emergencyStop.receiveData().unwrap()) return 'the emergency stop is pressed';
    if (this.wanted.state === 'defaulted') return 'the controller is silent';
  }
}
