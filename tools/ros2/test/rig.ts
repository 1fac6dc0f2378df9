import { compile } from '@hsdk/compile';
import { setLogSink } from '@hsdk/diagnostics';
import { Graph, Input, isTensorType, Operator, RealtimeClock } from '@hsdk/graph';
import { fromIterable } from '@hsdk/operators';
import { rosPublisher, rosSubscriber, rosType } from '@hsdk/ros2';
import { runAsync } from '@hsdk/runtime';
import { onTestFinished } from 'vitest';
import { needsProgram } from '../../checks/needs.ts';
import { Peer } from '../src/peers.ts';

export const lacksPeers = ['idlc', 'fastddsgen', 'g++'].some((it) => needsProgram(it).missing);
export const Scan = rosType('sensor_msgs/msg/LaserScan');
export const range = (length) => Array.from({ length }, (_, index) => index);

let topics = 0;
export const newTopic = () => `/test_${process.pid}_${topics++}`;

/** A peer that ends with the test. */
export function peer(...args) {
  const it = new Peer(...args);
  onTestFinished(() => it.kill());
  return it;
}

/** Gives all that has been logged in this test. */
export function captureLog() {
  let text = '';
  const write = (_, line) => {
    text += `${line}\n`;
  };
  setLogSink({ trace: write, debug: write, info: write, warn: write, error: write });
  onTestFinished(() => setLogSink(undefined));
  return () => text.replace(/\s+/g, ' ');
}

export const newGraph = () => new Graph('g', { defaultClock: new RealtimeClock() });

/** Runs a graph until it ends, or the test does. */
export function start(graph, options = {}) {
  const session = runAsync(compile(graph), options);
  onTestFinished(async () => {
    session.requestStop();
    await session.wait();
  });
  return session;
}

/** Adds a subscriber, and a sink that keeps what it gets. */
export function addListener(graph, type, options, onSample = () => {}) {
  const seen = [];
  class Sink extends Operator {
    in = new Input(type);
    compute(ctx) {
      const { data, captureTime } = this.in.receive().unwrap();
      seen.push({
        data: isTensorType(type) ? data.clone() : data,
        epochNs: ctx.clock.toEpochNs(captureTime),
      });
      return onSample(seen.length);
    }
  }
  graph.addFlow(graph.op(rosSubscriber(type), 'sub', options).out, graph.op(Sink, 'sink').in);
  return seen;
}

export function listen(type, options, onSample) {
  const graph = newGraph();
  const seen = addListener(graph, type, options, onSample);
  const session = start(graph);
  return { seen, session, counts: () => session.stats().operators.sub.counts };
}

/** Publishes values, once there is a subscriber. */
export function speak(type, values, options) {
  const graph = newGraph();
  const publisher = graph.op(rosPublisher(type), 'pub', { waitForSubscribers: 1, ...options });
  graph.addFlow(
    graph.op(
      fromIterable(type, () => values),
      'values',
    ).out,
    publisher.in,
  );
  return start(graph);
}

/** Gives values, and then keeps their stream open. */
export async function* andStay(values) {
  yield* values;
  await new Promise(() => {});
}
