// `@hsdk/runtime/topics`: topics for programs with no graph, and what a transport is written against.
export { checkTopicUri } from '@hsdk/graph/backend';
export type { Block, MemoryMapper } from '../threads/mapping/mapper.ts';
export type { PoolMapping } from '../threads/mapping/plan.ts';
export { poolMappings } from '../threads/mapping/plan.ts';
export type { ClientOptions } from './client/options.ts';
export type { Publisher, PublishOptions } from './client/publisher.ts';
export { publish } from './client/publisher.ts';
export type { SubscribeOptions, Subscriber, TopicSample } from './client/subscriber.ts';
export { subscribe } from './client/subscriber.ts';
export type { PolledSource } from './ends/busy-poller.ts';
export { BusyPoller } from './ends/busy-poller.ts';
export type { TopicStats } from './ends/topic-end.ts';
export type { Slab } from './frames/slabs.ts';
export { Slabs } from './frames/slabs.ts';
export type {
  Departure,
  ExportedTopic,
  FrameInlet,
  FrameOutlet,
  ImportedTopic,
  IncomingFrame,
  IncomingTail,
  InletEvents,
  LinkEvents,
  OpenTransport,
  OutgoingFrame,
  OutgoingTail,
  SharedTail,
  Topic,
  Transport,
  TransportSpec,
} from './transport.ts';
export { FRAME_HEADROOM } from './transport.ts';
