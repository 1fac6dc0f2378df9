import type { DirectQueue } from '../../edges/direct-queue.ts';
import { OnEach } from './on-each.ts';

/** `OnEach` over a direct hand-off. Most operators have it, so it is kept to the least code. */
export class OnHandOff extends OnEach<DirectQueue> {
  override hasCandidate(): boolean {
    return this.driver.count > 0;
  }

  override take(): void {
    this.node.time = this.driver.time;
  }

  override deliver(): void {}

  override settle(): void {
    this.driver.consume();
  }
}
