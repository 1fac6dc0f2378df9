// A program that answers each scan on TOPIC/ping with the same on TOPIC/pong, until it is killed.
import { compile } from '@hsdk/compile';
import { Graph, RealtimeClock } from '@hsdk/graph';
import { rosPublisher, rosSubscriber, rosType } from '@hsdk/ros2';
import { run } from '@hsdk/runtime';

const [topic] = process.argv.slice(2);
const Scan = rosType('sensor_msgs/msg/LaserScan');
const graph = new Graph('relay', { defaultClock: new RealtimeClock() });
graph.addFlow(
  graph.op(rosSubscriber(Scan), 'ping', { topic: `${topic}/ping` }).out,
  graph.op(rosPublisher(Scan), 'pong', { topic: `${topic}/pong`, waitForSubscribers: 1 }).in,
);
await run(compile(graph));
