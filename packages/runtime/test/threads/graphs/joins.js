import {
  bracketedWindow,
  Contract,
  drainAll,
  Input,
  latestWithin,
  ms,
  Operator,
  Output,
  onAligned,
  onClock,
  onEach,
  onWindow,
  seconds,
  t,
} from '@hsdk/graph';
import { liveGraph, note, Source, Stage } from './parts.js';

const Seen = t.message('Seen');

/** Emits the driver's value, and what was selected beside it. */
class Join extends Operator {
  driver = new Input(t.f64);
  side = new Input(t.f64);
  out = new Output(Seen);

  constructor(kind) {
    super();
    this.kind = kind;
  }

  contract() {
    const { driver, side, kind } = this;
    const contract = new Contract();
    if (kind === 'aligned')
      return contract.trigger(onAligned({ ports: [driver, side], window: ms(0) }));
    if (kind === 'latest')
      return contract.trigger(onEach(driver)).input(side, latestWithin({ maxAge: seconds(1) }));
    const window = onWindow({ anchor: driver, maxWait: seconds(60) });
    return contract.trigger(window).input(side, kind === 'drain' ? drainAll() : bracketedWindow());
  }

  compute() {
    const batch = this.side.receiveBatch();
    const side = batch.ok ? [...batch.value].map((it) => it.data ?? it) : this.side.reason;
    return this.out.emit([this.driver.receiveData().unwrap(), side]);
  }
}

const every = (step) => (out, index) => out.emit(index * step, ms(index * step));
const ticking = { trigger: () => onClock({ period: ms(1) }) };

/** Each gives the driver's output, the side's, and the operators that make them. */
const feeds = {
  /** Two readers of one recording. */
  readers(graph) {
    const camera = graph.op(Source, 'camera', t.f64, 150, every(7));
    const imu = graph.op(Source, 'imu', t.f64, 1100, every(1));
    return { camera, imu };
  },
  deadCamera(graph) {
    const camera = graph.op(Source, 'camera', t.f64, 1, (_, __, ctx) => ctx.sleep(seconds(3600)));
    return { camera, imu: graph.op(Source, 'imu', t.f64, 100, every(1), ticking) };
  },
  /** The camera is dead, and from the IMU's 30th sample another operator takes the join's thread. */
  stuckThread(graph, words) {
    const { camera, imu } = feeds.deadCamera(graph);
    const stuck = graph.op(Stage, 'stuck', t.f64, null, ({ data }) => {
      if (data >= 30) Atomics.wait(words, 0, 0);
    });
    graph.addFlow(imu.out, stuck.in, { queueDepth: 100 });
    return { camera, imu, stuck };
  },
  /** One reader feeds both, so a full side keeps the next frame from coming. */
  diamond(graph) {
    const imu = graph.op(Source, 'imu', t.f64, 90, every(1));
    const camera = graph.op(Stage, 'camera', t.f64, t.f64, ({ data }, out) =>
      data % 30 === 29 ? out.emit(data) : undefined,
    );
    graph.addFlow(imu.out, camera.in);
    return { camera, imu };
  },
};

/** Joins side by side, each `{ feed, kind, depth, moved }`. `moved` names operators for one worker. */
export default ({ joins, words }) => {
  const graph = liveGraph();
  const moved = [];
  for (const [lane, { feed, kind, depth, moved: names }] of Object.entries(joins)) {
    const scoped = {
      op: (Class, name, ...args) => graph.op(Class, `${lane}-${name}`, ...args),
      addFlow: (...args) => graph.addFlow(...args),
    };
    const parts = { ...feeds[feed](scoped, words), join: scoped.op(Join, 'join', kind) };
    graph.addFlow(parts.camera.out, parts.join.driver);
    graph.addFlow(parts.imu.out, parts.join.side, { queueDepth: depth });
    note(graph, lane, parts.join.out);
    moved.push(...names.map((name) => parts[name]));
  }
  if (moved.length > 0) graph.partition('worker', moved);
  return graph;
};
