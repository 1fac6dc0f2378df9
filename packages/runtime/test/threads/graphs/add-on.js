import { defineTokens, RuntimeError } from '@hsdk/diagnostics';
import { t } from '@hsdk/graph';
import { liveGraph, Source, Stage } from './parts.js';

/** Only the worker learns of the token that its operator fails with. */
export default () => {
  const graph = liveGraph();
  const source = graph.op(Source, 'source', t.f64, 1, (out) => out.emit(1));
  const lidar = graph.op(Stage, 'lidar', t.f64, t.f64, () => {
    const tokens = defineTokens('lidar', {
      LIDAR_BLIND: { severity: 'error', meaning: 'It sees nothing.', remedy: 'Wipe it.' },
    });
    throw new RuntimeError('Failure', 'no echo', { token: tokens.LIDAR_BLIND });
  });
  graph.addFlow(source.out, lidar.in);
  graph.partition('worker', [lidar]);
  return graph;
};
