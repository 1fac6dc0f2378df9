import { isTensorType, type PayloadType } from '@hsdk/graph';

// An image's channel order is in the producer's id, since readers of 0.1.0 refuse it anywhere else.
const SUFFIX = /;channels=(rgba?|bgra?)$/;

/** The producer's id that frames of this type carry. */
export function withChannelOrder(producer: string, type: PayloadType): string {
  const order = isTensorType(type) ? type.spec.channelOrder : undefined;
  return order ? `${producer};channels=${order}` : producer;
}

/** A frame's identity, followed by the channel order that its producer gives, if any. */
export function fullIdentityIn(producer: string, identity: string): string {
  const order = identity.endsWith('@host') ? SUFFIX.exec(producer)?.[1] : undefined;
  return order ? `${identity} ${order}` : identity;
}
