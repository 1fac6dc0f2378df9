import type { Warn } from '../dds/faults.ts';
import type { EndpointQos } from '../dds/qos.ts';
import { Writer } from '../dds/writer.ts';
import { ddsTopicName, ddsTypeName } from '../node/names.ts';
import { Participant } from '../node/participant.ts';
import { tokens } from '../tokens.ts';
import { ADAPTS, hashData, qosMismatch, type TypeName, typeMismatch } from './mismatch.ts';
import type { Address } from './options.ts';

/** A node's writer on a ROS topic. */
export interface Publication {
  readonly writer: Writer;
  close(): Promise<void>;
}

/** Resolves once running subscribers have had time to find it. It warns of each that cannot hear it. */
export async function publish(address: Address, type: TypeName, warn: Warn): Promise<Publication> {
  const { topic, node, qos: given } = address;
  const name = ddsTopicName(topic);
  const qos: EndpointQos = {
    ...given,
    isReliable: given.reliability !== 'bestEffort',
    isDurable: given.durability === 'transientLocal',
    userData: hashData(type),
  };
  const participant = await Participant.join(address.domain);
  let writer: Writer;
  try {
    writer = await Writer.open(participant.entity, name, ddsTypeName(type.name), qos);
  } catch (error) {
    await participant.leave();
    throw error;
  }
  const withdraw = participant.announcer.add({ node, side: 'writer', entity: writer.entity });
  const unwatch = participant.subscriptions.watch((peer, isPresent) => {
    if (peer.topic !== name || !isPresent) return;
    const ofType = typeMismatch(type, peer);
    const ofQos = peer.userData.includes(ADAPTS) ? undefined : qosMismatch(qos, peer.policies);
    if (ofType) warn(tokens.ROS_TYPE_MISMATCH, `a subscriber of ${topic} ${ofType}`);
    else if (ofQos)
      warn(tokens.ROS_QOS_MISMATCH, `a subscriber of ${topic} gets nothing, since ${ofQos}`);
  });
  await participant.discovered;
  return {
    writer,
    async close() {
      unwatch();
      await writer.close();
      withdraw();
      await participant.leave();
    },
  };
}
