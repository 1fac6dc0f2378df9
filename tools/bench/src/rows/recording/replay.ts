import { compile, type ExecutionPlan } from '@hsdk/compile';
import { Graph, RealtimeClock } from '@hsdk/graph';
import { recorder, replay } from '@hsdk/mcap';
import { run } from '@hsdk/runtime';
import { nsEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { Checksum } from '../../workloads/checksum.ts';
import { Counter, Sum } from '../../workloads/integers.ts';
import { withFile } from '../../workloads/recordings/streams.ts';
import { relayClasses } from '../../workloads/relays.ts';

const RELAYS = 3;

function planOf(size: number, sum: Checksum): ExecutionPlan {
  const graph = new Graph('bench', { defaultClock: new RealtimeClock() });
  let { out } = graph.op(Counter, 'source', size);
  for (const [index, Relay] of relayClasses.slice(0, RELAYS).entries()) {
    const relay = graph.op(Relay, `relay${index}`);
    graph.addFlow(out, relay.in);
    out = relay.out;
  }
  graph.addFlow(out, graph.op(Sum, 'sum', sum).in);
  return compile(graph);
}

/** Records a run, and times either that or its replay. The result is what the timed sink saw. */
function timed(what: 'recording' | 'replay'): Contender {
  return (size) =>
    withFile(async (file) => {
      const [live, again] = [new Checksum(), new Checksum()];
      const activations = size * (RELAYS + 1);
      const recording = await nsEach(activations, () =>
        run(planOf(size, live), { observers: [recorder(file)] }),
      );
      if (what === 'recording') return { ...recording, result: { ...live } };
      const replayed = await nsEach(activations, () => replay(file, planOf(size, again)));
      return { ...replayed, result: { ...again } };
    });
}

export default {
  work: 'an exact replay of three relays and a sink, beside the run that recorded it',
  unit: 'ns an activation',
  size: { full: 200_000, quick: 50_000 },
  repeats: { full: 3, quick: 1 },
  contenders: { replay: timed('replay'), recording: timed('recording') },
  targets: [within('replay', 2, 'recording')],
} satisfies Row;
