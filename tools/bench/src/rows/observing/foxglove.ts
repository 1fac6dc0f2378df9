import { once } from 'node:events';
import type { ExecutionPlan } from '@hsdk/compile';
import { openFoxglove } from '@hsdk/mcap';
import { WebSocket } from 'ws';
import type { Row, Trial } from '../../harness/row.ts';
import { within } from '../../harness/targets.ts';
import { type Time, watchedChain } from '../../workloads/watched-chain.ts';

async function withNoViewer(plan: ExecutionPlan, time: Time): Promise<Trial> {
  await using foxglove = await openFoxglove(plan);
  return await time([foxglove.observer]);
}

async function withStalledViewer(plan: ExecutionPlan, time: Time): Promise<Trial> {
  await using foxglove = await openFoxglove(plan);
  const socket = new WebSocket(foxglove.url, 'foxglove.websocket.v1');
  socket.on('message', (data) => {
    const { op, channels } = JSON.parse(String(data));
    if (op !== 'advertise') return;
    const subscriptions = channels.map(({ id }: { id: number }) => ({ id, channelId: id }));
    socket.send(JSON.stringify({ op: 'subscribe', subscriptions }));
    socket.removeAllListeners('message').pause();
  });
  await once(socket, 'open');
  const trial = await time([foxglove.observer]);
  socket.terminate();
  if (foxglove.stats().sent === 0) throw new Error('the viewer was sent nothing');
  return trial;
}

export default {
  work: 'a chain of ten operators that each spin for 10 µs; the viewer subscribes to every output, and then reads nothing',
  unit: 'ns an operator',
  size: { full: 30_001, quick: 10_001 },
  repeats: { full: 1, quick: 1 },
  contenders: {
    unobserved: watchedChain((_, time) => time([])),
    'no viewer': watchedChain(withNoViewer),
    'stalled viewer': watchedChain(withStalledViewer),
  },
  targets: [within('no viewer', 1.05, 'unobserved'), within('stalled viewer', 1.05, 'unobserved')],
} satisfies Row;
