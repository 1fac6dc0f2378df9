import {
  type Emitted,
  type Graph,
  hz,
  type OutputHandle,
  type PayloadType,
  type Received,
} from '@hsdk/graph';
import { filter, map } from '@hsdk/operators';
import { type RosInit, type RosType, rosPublisher, rosSubscriber } from '@hsdk/ros2';

interface TopicSpec<P extends PayloadType, M> {
  name: string;
  rate: number;
  /** What the rover's operators use, and what is on the wire. */
  types: [payload: P, message: RosType<M>];
  toRos(value: Received<P>): RosInit<M>;
  fromRos(message: Received<RosType<M>>): Emitted<P>;
  /** Whether a message says anything of use. */
  accepts?(message: Received<RosType<M>>): boolean;
}

/** A ROS topic that carries one of the rover's payloads. Each method adds operators to a graph. */
export function topic<P extends PayloadType, M>(spec: TopicSpec<P, M>) {
  const { name, rate, toRos, fromRos, accepts = () => true } = spec;
  const [payload, message] = spec.types;
  const id = name.slice(1);

  function encode(graph: Graph, values: OutputHandle<P>): OutputHandle<RosType<M>> {
    const convert = graph.op(
      map(payload, message, (value) => message.create(toRos(value)) as Emitted<RosType<M>>),
      `to_${id}`,
    );
    graph.addFlow(values, convert.in);
    return convert.out;
  }

  function decode(graph: Graph, messages: OutputHandle<RosType<M>>): OutputHandle<P> {
    const check = graph.op(filter(message, accepts), `check_${id}`);
    const convert = graph.op(map(message, payload, fromRos), `from_${id}`);
    graph.addFlow(messages, check.in);
    graph.addFlow(check.out, convert.in);
    return convert.out;
  }

  function publish(graph: Graph, values: OutputHandle<P>): void {
    const publisher = graph.op(rosPublisher(message), id, { topic: name, node: graph.name });
    graph.addFlow(encode(graph, values), publisher.in);
  }

  function subscribe(graph: Graph): OutputHandle<RosType<M>> {
    // A second's worth may wait, so that a pause of this program loses nothing.
    const options = { topic: name, node: graph.name, rate: hz(rate), qos: { depth: rate } };
    return graph.op(rosSubscriber(message), id, options).out;
  }

  return { name, rate: hz(rate), message, encode, decode, publish, subscribe };
}
