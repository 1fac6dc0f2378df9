import { AckPolicy, type ConsumerInfo } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import { claimName } from '../connection/claims.ts';
import { isNotFound } from '../connection/errors.ts';
import type { Session } from '../connection/session.ts';
import { isVacant, type Stream, safeName } from '../stream/stream.ts';
import { ACK_WAIT_MS } from './deliveries.ts';

/** The consumer that a member is to join. */
export interface GroupConsumer {
  readonly name: string;
  readonly description: string;
  /** The number of the stream's last message when the member first came. */
  readonly backlog: number;
}

/** Finds or makes the consumer that a group's members share. */
export async function joinConsumer(
  session: Session,
  stream: Stream,
  wanted: GroupConsumer,
): Promise<ConsumerInfo> {
  const { consumers } = stream.manager;
  const { name, description, backlog } = wanted;
  // It keeps the messages in the stream while the group's consumer is made afresh.
  const placeholder = `${name}-keeper`;
  let info = await findOrAdd(stream, wanted);
  while (hasForgotten(stream, info)) {
    const { created } = info;
    const claim = safeName(`${name} ${created}`);
    const isMine = (await claimName(session, stream.subject, claim)) === claim;
    info = await findOrAdd(stream, wanted);
    if (info.created !== created) continue;
    if (isMine) {
      await stream.addConsumer(placeholder, backlog, { ack_policy: AckPolicy.Explicit });
      await consumers.delete(stream.name, name);
    } else {
      await session.pause(100);
    }
    info = await findOrAdd(stream, wanted);
  }
  await consumers.delete(stream.name, placeholder).catch((error) => {
    if (!isNotFound(error)) throw error;
  });
  if (isVacant(info)) await consumers.update(stream.name, name, { description });
  await stream.removeVacancies();
  return info;
}

/** A server 2.9 that restarts may purge an interest stream, and then forgets what it had delivered unacknowledged. */
function hasForgotten(
  stream: Stream,
  { delivered, ack_floor, num_ack_pending }: ConsumerInfo,
): boolean {
  if (stream.keepsHistory || stream.isWorkQueue || delivered.consumer_seq === 0) return false;
  return num_ack_pending === 0 && ack_floor.stream_seq < delivered.stream_seq;
}

function findOrAdd(
  stream: Stream,
  { name, description, backlog }: GroupConsumer,
): Promise<ConsumerInfo> {
  const find = (): Promise<ConsumerInfo> => stream.manager.consumers.info(stream.name, name);
  return find().catch((error) => {
    if (!isNotFound(error)) throw error;
    const adding = stream.addConsumer(name, backlog, {
      description,
      ack_policy: AckPolicy.Explicit,
      ack_wait: nanos(ACK_WAIT_MS),
      // The pieces of a frame go to several members, so one of them reads the data from the stream.
      headers_only: true,
    });
    // Another member may be making it at this very moment.
    return adding.catch((refusal) => find().catch(() => Promise.reject(refusal)));
  });
}
