import { t } from '@hsdk/graph';
import { liveGraph, note, Source, Stage } from './parts.js';

const Note = t.message('Note', { maxBytes: 32 });

/** One output feeds this thread and a worker, and is given values that cannot cross. */
export default () => {
  const graph = liveGraph();
  graph.seen.errors = [];
  const values = ['x'.repeat(40), { call() {} }, 'fits'];
  const source = graph.op(Source, 'source', Note, 3, (out, index) => {
    const result = out.emit(values[index]);
    if (!result.ok) graph.seen.errors.push(`${result.error.code}: ${result.error.message}`);
  });
  const echo = graph.op(Stage, 'echo', Note, Note, ({ data }, out) => out.emit(data));
  note(graph, 'here', source.out);
  graph.addFlow(source.out, echo.in);
  note(graph, 'there', echo.out);
  graph.partition('worker', [echo]);
  return graph;
};
