export type {
  CommonMessage,
  CommonName,
  RosImageOptions,
  RosInit,
  RosPayload,
  RosPointCloudOptions,
  RosType,
  RosTypeOptions,
} from '@hsdk/rosmsg';
export { RosImu, rosImage, rosPointCloud, rosType } from '@hsdk/rosmsg';
export type { RosPublisher, RosPublisherOptions } from './operators/publisher.ts';
export { rosPublisher } from './operators/publisher.ts';
export type { RosSubscriber, RosSubscriberOptions } from './operators/subscriber.ts';
export { rosSubscriber } from './operators/subscriber.ts';
export type { RosTopic } from './topics/list.ts';
export { listRosTopics } from './topics/list.ts';
export type { RosTopicOptions } from './topics/options.ts';
export type { RosQos, RosQosPreset } from './topics/presets.ts';
export type { RosSample, WatchOptions } from './topics/watch.ts';
export { watchRosTopic } from './topics/watch.ts';
