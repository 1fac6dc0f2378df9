import { Contract, Operator, Output, onReady, t } from '@hsdk/graph';
import type { Contender } from '../../harness/row.ts';
import { stamp } from '../threads/frames.ts';
import { Answer, FrameRally, numberOn } from './frames.ts';
import { startGraph } from './graphs.ts';
import { inPlace } from './harness.ts';

class Once extends Operator {
  readonly out = new Output(t.u32);

  override contract(): Contract {
    return new Contract().trigger(onReady()).completeAfter(1);
  }

  compute(): void {
    this.out.emit(0).unwrap();
  }
}

/** Two graphs, each of which answers a frame with one from its own pool. */
export function rallyOverTopics(bytes: number): Contender {
  return (count) =>
    inPlace(async (place, spawn) => {
      const rally = new FrameRally(count);
      spawn({ role: 'answerFrames', count, bytes });
      await startGraph('bench', place, (graph) => {
        const player = graph.op(Answer, 'player', bytes, rally.next);
        const { type } = player.out;
        graph.addFlow(graph.op(Once, 'first').out, player.first);
        graph.addFlow(graph.importTopic(`${place.uri}.pong`, type, { name: 'pong' }), player.in);
        graph.addFlow(player.out, graph.exportTopic(`${place.uri}.ping`, type, { name: 'ping' }));
      }).wait();
      return rally.trial();
    });
}

/** The same by `child.send` with advanced serialization, with `share` as many frames. */
export function rallyOverChannel(bytes: number, share: number): Contender {
  return (size) =>
    inPlace((_, spawn) => {
      const count = Math.max(10, Math.ceil(size * share));
      const rally = new FrameRally(count);
      const frame = new Uint8Array(bytes);
      const child = spawn({ role: 'sendBack', count }, 'advanced');
      return new Promise((resolve) => {
        const serve = (back: number): void => {
          const number = rally.next(back);
          stamp(frame, number);
          if (number < 0) resolve(rally.trial());
          else child.send(frame);
        };
        child.on('message', (back: Uint8Array) => serve(numberOn(back)));
        serve(-1);
      });
    });
}
