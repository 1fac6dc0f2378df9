import { EventEmitter } from 'node:events';
import { t } from '@hsdk/graph';
import { fromEmitter } from '@hsdk/operators';
import { fromEvent, takeUntil, timestamp } from 'rxjs';
import type { Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { source, timestamped$ } from '../../workloads/library.ts';

const BURST = 100;

/** Once it has a listener, it emits a burst in each turn of the event loop. */
function device(count: number): EventEmitter {
  const emitter = new EventEmitter();
  let value = 0;
  const burst = (): void => {
    for (const end = Math.min(value + BURST, count); value < end; ) emitter.emit('data', value++);
    setImmediate(value < count ? burst : () => emitter.emit('end'));
  };
  return emitter.on('newListener', (event) => event === 'data' && setImmediate(burst));
}

export default {
  work: 'events in bursts of 100, each stamped by the clock',
  unit: 'ns a value',
  size: { full: 2_000_000, quick: 500_000 },
  contenders: {
    hsdk: source((graph, size) => graph.op(fromEmitter(t.i32, device(size), 'data'), 'source').out),
    'RxJS 7': timestamped$((size) => {
      const emitter = device(size);
      return fromEvent(emitter, 'data', (value: number) => value).pipe(
        timestamp(),
        takeUntil(fromEvent(emitter, 'end')),
      );
    }),
  },
  targets: [faster('RxJS 7', 2)],
} satisfies Row;
