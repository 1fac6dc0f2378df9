import type { ChildProcess } from 'node:child_process';
import type { Contender, Row } from '../../harness/row.ts';
import { faster } from '../../harness/targets.ts';
import { Numbers, startGraph } from '../../workloads/topics/graphs.ts';
import { inPlace } from '../../workloads/topics/harness.ts';
import { served } from '../../workloads/topics/served.ts';

/** Times a burst from its first result to its last. Each member has `size` samples' worth of work. */
function group(members: number, kills: boolean): Contender {
  return served((size, uri) =>
    inPlace(async (place, spawn) => {
      const count = size * members;
      const done = new Set<number>();
      const times = { firstMs: 0, lastMs: 0 };
      let results = 0;
      let isKillDue = kills;
      let finish = (): void => {};
      const finished = new Promise<void>((resolve) => {
        finish = resolve;
      });
      const join = (): void => {
        const member: ChildProcess = spawn({ role: 'member', count });
        member.on('message', (message: { began?: number; finished: number }) => {
          if (message.began === undefined) note(message.finished);
          else if (isKillDue && message.began > count / 4) replace(member);
        });
      };
      const replace = (member: ChildProcess): void => {
        isKillDue = false;
        member.kill('SIGKILL');
        join();
      };
      const note = (index: number): void => {
        times.lastMs = performance.now();
        if (++results === 1) times.firstMs = times.lastMs;
        if (done.add(index).size === count) finish();
      };
      for (let index = 0; index < members; index++) join();
      await startGraph('bench', place, (graph) => {
        const { out } = graph.op(Numbers, 'numbers', count);
        graph.addFlow(
          out,
          graph.exportTopic(uri, out.type, { name: 'topic', subscribers: members }),
        );
      }).wait();
      // A lost sample would keep it here until the harness gives up.
      await finished;
      const figure = (times.lastMs - times.firstMs) / (count - 1);
      return { figure, result: done.size === count, metrics: { 'done twice': results - count } };
    }, uri),
  );
}

export default {
  work: 'a stage that sleeps 20 ms, in processes that share a NATS topic; the one that is killed has a sample, and a new one is started',
  unit: 'ms a sample',
  size: { full: 160, quick: 130 },
  repeats: { full: 1, quick: 1 },
  contenders: { 'one member': group(1, false), 'three members, one killed': group(3, true) },
  expected: () => true,
  targets: [faster('one member', 2.7, 'three members, one killed')],
} satisfies Row;
