import { ms, onClock, PlaybackClock, t } from '@hsdk/graph';
import { Ager } from './aged.js';
import { liveGraph, note, Source } from './parts.js';

const Reading = t.message('Reading');

/** The same clocked source on each of two threads. */
export default ({ playback, ns }) => {
  const graph = liveGraph(playback ? new PlaybackClock({ speed: 2 }) : undefined);
  for (const [name, lateNs] of [
    ['here', 0n],
    ['there', 5n],
  ]) {
    const read = (out, _, { clock, activationTime }) => {
      const stamp = playback ? clock.fromEpochNs(10n ** 18n + lateNs) : 0;
      const aged = activationTime >= ns;
      const early = clock.now() < activationTime;
      return out.emit({
        stamp,
        early,
        aged,
        phase: activationTime % ms(3),
        epochNs: clock.toEpochNs(0),
      });
    };
    const trigger = () => onClock({ period: ms(3) });
    const source = graph.op(Source, name, Reading, 20, read, { trigger });
    note(graph, name, source.out);
    const ager = graph.op(Ager, `${name}-ager`, { ns });
    if (name === 'there') graph.partition('worker', [source, ager]);
  }
  return graph;
};
