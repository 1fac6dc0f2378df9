import { pause, type Session } from '../connection/line.ts';
import type { Sequencer } from './sequencer.ts';
import type { Stream } from './stream.ts';

/** How soon the server sends again what was neither acknowledged nor kept alive. */
export const ACK_WAIT_MS = 2000;

/** Keeps a consumer's held messages alive, and fills its holes, for as long as the connection lasts. */
export function tend(
  session: Session,
  stream: Stream,
  consumer: string,
  sequencer: Sequencer,
): Promise<unknown> {
  const { signal } = session;
  const repeat = async (everyMs: number, step: () => unknown): Promise<void> => {
    while (!signal.aborted) await Promise.all([step(), pause(everyMs, signal)]);
  };
  return Promise.all([
    repeat(ACK_WAIT_MS / 4, () => sequencer.keepAlive()),
    repeat(ACK_WAIT_MS / 8, () => fillHoles(session, stream, consumer, sequencer)),
  ]);
}

/** Asks for missing messages by number: a server that has crashed may believe them delivered. */
async function fillHoles(
  { connection }: Session,
  { manager, name }: Stream,
  consumer: string,
  sequencer: Sequencer,
): Promise<void> {
  if (sequencer.hole === undefined) return;
  const { ack_floor: floor } = await manager.consumers.info(name, consumer);
  const { state } = await manager.streams.info(name);
  sequencer.skipTo(state.first_seq);
  for (let seq = sequencer.hole; seq !== undefined && seq <= state.last_seq; seq = sequencer.hole) {
    const stored = await manager.streams.getMessage(name, { seq });
    if (stored === null) {
      sequencer.skipTo(seq + 1);
      continue;
    }
    // It has no subject for its acknowledgement, so this is the one that its first delivery had.
    const delivery = floor.consumer_seq + Math.max(0, seq - floor.stream_seq);
    const subject = `$JS.ACK.${name}.${consumer}.1.${seq}.${delivery}.0.0`;
    const { data, header: headers } = stored;
    const ack = (): void => connection.publish(subject, '+ACK');
    sequencer.add({ seq, data, headers, redelivered: true, ack, working(): void {} });
  }
}
