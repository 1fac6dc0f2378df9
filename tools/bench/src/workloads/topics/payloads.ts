import type { Trial } from '../../harness/row.ts';
import { Arrivals } from '../arrivals.ts';
import { Consume } from '../payloads/operators.ts';
import { type PayloadName, payloadNamed } from '../payloads/table.ts';
import { startGraph } from './graphs.ts';
import { inPlace } from './harness.ts';

/** From a graph in the other process to one in this, over flows with no options. */
export function betweenGraphs(payload: PayloadName, count: number, uri?: string): Promise<Trial> {
  return inPlace(async (place, spawn) => {
    const arrivals = new Arrivals(count);
    spawn({ role: 'exportPayload', payload, count });
    await startGraph('bench', place, (graph) => {
      const topic = graph.importTopic(place.uri, payloadNamed(payload).type, { name: 'topic' });
      graph.addFlow(topic, graph.op(Consume, 'consume', payload, arrivals).in);
    }).wait();
    return arrivals.trial;
  }, uri);
}

/** The same by `child.send`: as JSON, its default, unless the value holds bytes. */
export function byChildSend(payload: PayloadName, count: number): Promise<Trial> {
  return inPlace((_, spawn) => {
    const arrivals = new Arrivals(count);
    const { indexOf, binary } = payloadNamed(payload);
    const child = spawn({ role: 'sendPayload', payload, count }, binary ? 'advanced' : 'json');
    child.on('message', (value) => arrivals.index(indexOf(value)));
    return arrivals.trial;
  });
}

/** The same, with an array of values in each message. */
export function byBatchedChildSend(payload: PayloadName, count: number): Promise<Trial> {
  return inPlace((_, spawn) => {
    const arrivals = new Arrivals(count);
    const { indexOf, binary } = payloadNamed(payload);
    const child = spawn({ role: 'sendBatches', payload, count }, binary ? 'advanced' : 'json');
    child.on('message', (batch: unknown[]) => {
      for (const value of batch) arrivals.index(indexOf(value));
    });
    return arrivals.trial;
  });
}
