import assert from 'node:assert';
import { checkEndpoints, compile, diffPlans } from '@hsdk/compile';
import { Graph, t } from '@hsdk/graph';

export function plan([valid, damaged]) {
  assert.deepStrictEqual(diffPlans(damaged, damaged), []);
  assert.strictEqual(diffPlans(valid, damaged).length, diffPlans(damaged, valid).length);
}

const graph = new Graph('peer');
graph.importTopic('ipc://frames', t.tensor({ dtype: 'u8', shape: [4, 4] }), { name: 'frames' });
const peer = compile(graph);

export function catalog(text) {
  checkEndpoints(peer, text);
}
