import { Graph, RealtimeClock } from '@hsdk/graph';
import { rosPublisher, rosSubscriber, rosType } from '@hsdk/ros2';

const Scan = rosType('sensor_msgs/msg/LaserScan');

/** Copies `TOPIC` to `TOPIC/copy`, with each end on a worker thread. */
export default function relay({ topic }) {
  const graph = new Graph('relay', { defaultClock: new RealtimeClock() });
  const sub = graph.op(rosSubscriber(Scan), 'sub', { topic });
  const pub = graph.op(rosPublisher(Scan), 'pub', {
    topic: `${topic}/copy`,
    waitForSubscribers: 1,
  });
  graph.addFlow(sub.out, pub.in);
  graph.partition('hearing', [sub]);
  graph.partition('speaking', [pub]);
  return graph;
}
