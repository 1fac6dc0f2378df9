import { isMainThread } from 'node:worker_threads';
import { Contract, hz, Input, Operator, Output, onClock, Param, t } from '@hsdk/graph';

function schemaOf(type: string) {
  const validate = (value: unknown) =>
    typeof value === type ? { value } : { issues: [{ message: `expected a ${type}` }] };
  return { '~standard': { version: 1 as const, vendor: 'test', validate } };
}

export class Count extends Operator {
  readonly out = new Output(t.u32);
  private next = 0;

  constructor(private readonly limit: number) {
    super();
  }

  contract() {
    return new Contract().trigger(onClock({ rate: hz(100) })).completeAfter(this.limit);
  }

  compute() {
    return this.out.emit(this.next++);
  }
}

export class Print extends Operator {
  readonly in = new Input(t.u32);
  readonly gain = new Param(schemaOf('number'), { default: 1 });
  readonly label = new Param(schemaOf('string'), { default: 'n' });
  readonly key = new Param(schemaOf('string'), { default: 'hunter2', sensitive: true });

  constructor(private readonly fault?: string) {
    super();
  }

  compute() {
    const value = this.in.receiveData().unwrap() * Number(this.gain.value);
    console.log(`${this.label.value} ${value}${isMainThread ? '' : ' on a worker'}`);
    if (this.fault === 'throw') throw new RangeError('out of range');
    if (this.fault === 'stray') void Promise.reject(new Error('forgotten'));
  }

  stop() {
    console.error('cleaned up');
  }
}
