// onNotified: once for each value that a driver's callback pushes into an inbox.
import { Contract, Inbox, Operator, onNotified } from '@hsdk/graph';
import { graph, play } from './stage.ts';

class Keypad extends Operator {
  readonly keys = new Inbox<string>({ capacity: 16 });

  override contract(): Contract {
    return new Contract().trigger(onNotified(this.keys));
  }

  // These timers stand for a device's callbacks.
  override start(): void {
    setTimeout(() => this.keys.push('up').unwrap(), 5);
    setTimeout(() => this.keys.push('enter').unwrap(), 10);
    setTimeout(() => this.keys.close(), 15);
  }

  compute(): void {
    console.log(`pressed ${this.keys.receiveData().unwrap()}`);
  }
}

graph.op(Keypad, 'keypad');
await play();
