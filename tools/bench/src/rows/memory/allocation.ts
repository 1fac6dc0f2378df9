import { Input, Operator, type Outcome, Output, t } from '@hsdk/graph';
import { bytesEach } from '../../harness/meters.ts';
import type { Contender, Row } from '../../harness/row.ts';
import { atMost } from '../../harness/targets.ts';
import type { Checksum } from '../../workloads/checksum.ts';
import { CountedSource, Counter, Stage, Sum } from '../../workloads/integers.ts';
import { type Compose, pipeline } from '../../workloads/pipeline.ts';
import { expectedBytes, fullHd, tensorFlow } from '../../workloads/tensors.ts';

const { f64 } = t;
const Pose = t.struct('Pose', {
  id: f64,
  x: f64,
  y: f64,
  z: f64,
  qw: f64,
  qx: f64,
  qy: f64,
  qz: f64,
});

class Poses extends CountedSource {
  readonly out = new Output(Pose);
  private readonly pose = Object.assign(Pose.create(), { y: 0.2, z: 0.3, qw: 0.5, qz: 0.5 });

  compute(): Outcome {
    const index = this.index++;
    this.pose.id = index;
    this.pose.x += 0.001;
    return this.out.emit(this.pose, index * 1e6);
  }
}

class PoseIds extends Operator {
  readonly in = new Input(Pose);

  constructor(private readonly sum: Checksum) {
    super();
  }

  compute(): void {
    const { data, captureTime } = this.in.selectedSample().unwrap();
    this.sum.add(data.id & 255, captureTime);
  }
}

const Found = t.struct('Found', { label: t.text(16), score: t.f32 });
const View = t.struct('View', { id: t.u32, found: t.list(Found, 50), ranges: t.list(t.f32, 50) });
const labels = ['person', 'car', 'Straße', 'traffic light'];

/** Its lists grow and shrink from one sample to the next. */
class Views extends CountedSource {
  readonly out = new Output(View);
  private readonly view = View.create();

  compute(): Outcome {
    const index = this.index++;
    const { view } = this;
    const length = index % 8 === 0 ? 40 : index % 3;
    const found = View.fields.found.resize(view.found, length);
    const ranges = View.fields.ranges.resize(view.ranges, length);
    for (let at = 0; at < length; at++) {
      found[at].label = labels[(index + at) & 3];
      found[at].score = ranges[at] = at / 7;
    }
    view.id = index;
    return this.out.emit(view, index * 1e6);
  }
}

class ViewIds extends Operator {
  readonly in = new Input(View);

  constructor(private readonly sum: Checksum) {
    super();
  }

  compute(): void {
    const { data, captureTime } = this.in.selectedSample().unwrap();
    this.sum.add(data.id & 255, captureTime);
  }
}

class LowByte extends Stage {
  compute(): Outcome {
    return this.out.emit(this.in.receiveData().unwrap() & 255);
  }
}

/** The control: it makes one small object a message, which is garbage by the next. */
class Littering extends Stage {
  private last = { byte: 0 };

  compute(): Outcome {
    this.last = { byte: this.in.receiveData().unwrap() & 255 };
    return this.out.emit(this.last.byte);
  }
}

function integers(size: number, Relay: new () => Stage): Compose {
  return (graph, sum) => {
    const relay = graph.op(Relay, 'relay');
    graph.addFlow(graph.op(Counter, 'source', size).out, relay.in);
    graph.addFlow(relay.out, graph.op(Sum, 'sink', sum).in);
  };
}

function structs(size: number): Compose {
  return (graph, sum) => {
    graph.addFlow(graph.op(Poses, 'source', size).out, graph.op(PoseIds, 'sink', sum).in);
  };
}

function lists(size: number): Compose {
  return (graph, sum) => {
    graph.addFlow(graph.op(Views, 'source', size).out, graph.op(ViewIds, 'sink', sum).in);
  };
}

function allocationOf(flow: (size: number) => Compose): Contender {
  return (size) => bytesEach(size, pipeline(flow(size)));
}

export default {
  work: 'heap allocated over a whole run, its start and its unoptimised first calls included',
  unit: 'bytes a message',
  size: { full: 10_000_000, quick: 10_000_000 },
  repeats: { full: 3, quick: 1 },
  contenders: {
    integers: allocationOf((size) => integers(size, LowByte)),
    '64-byte structs': allocationOf(structs),
    'lists with labels': allocationOf(lists),
    '6 MB tensors': allocationOf((size) => tensorFlow(size, fullHd)),
    control: allocationOf((size) => integers(size, Littering)),
  },
  expected: expectedBytes,
  targets: [
    atMost('integers', 1),
    atMost('64-byte structs', 1),
    atMost('lists with labels', 1),
    atMost('6 MB tensors', 1),
    {
      label: 'control - integers (one small object)',
      value: (figures) => figures('control') - figures('integers'),
      atLeast: 16,
    },
  ],
} satisfies Row;
