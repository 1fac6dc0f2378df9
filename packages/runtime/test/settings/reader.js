import { compile } from '@hsdk/compile';
import { RuntimeError, setLogSink } from '@hsdk/diagnostics';
import * as hsdk from '@hsdk/graph';
import { runAsync } from '@hsdk/runtime';

const { Contract, Graph, Input, Operator, Output, t } = hsdk;
const selectors = { nearestWithin: hsdk.nearestWithin, bracketedWindow: hsdk.bracketedWindow };
/** A plan says what it will take, and a larger one is right to take it. */
const MAX_BYTES = 2 ** 24;

setLogSink({ warn() {}, error() {} });

/** Builds a graph from settings of any value, compiles it, and runs the plan if it is accepted. */
export default async function runWith(settings) {
  const { it, trigger, selector } = settings;
  const type = it.tensor ? t.tensor(it.tensor) : t.f64;

  class Source extends Operator {
    out = new Output(type, it.output);
    constructor(tick) {
      super();
      this.tick = tick;
    }
    contract() {
      return new Contract().trigger(hsdk.onClock(this.tick)).completeAfter(5);
    }
    compute() {
      return this.out.emit(it.tensor ? this.out.allocateTensor().unwrap() : 1);
    }
  }

  class Join extends Operator {
    a = new Input(type, it.input);
    b = new Input(type);
    contract() {
      const contract = new Contract()
        .resetAfter(it.resetAfter)
        .maxStartDelay(it.limit, it.policy)
        .restartOnFailure(it.restart);
      if (trigger === 'onAligned') {
        return contract.trigger(hsdk.onAligned({ ports: [this.a, this.b], window: it.wait }));
      }
      return contract
        .trigger(hsdk.onWindow({ anchor: this.a, maxWait: it.wait }))
        .input(this.b, selectors[selector](it.selector))
        .onMissing(this.b, it.reuse ? hsdk.reuseLast(it.reuse) : hsdk.skip());
    }
    compute() {}
  }

  const graph = new Graph(it.name, { defaultClock: new hsdk.SimulatedClock(it.clock) });
  const join = graph.op(Join, 'join');
  graph.addFlow(graph.op(Source, 'a', it.slow).out, join.a, it.flow);
  graph.addFlow(graph.op(Source, 'b', it.fast).out, join.b);
  const plan = compile(graph, it.options);
  const refuse = ({ token, detail }) => {
    throw new RuntimeError('Failure', JSON.stringify(detail), { token });
  };
  if (!plan.ok()) refuse(plan.diagnostics()[0]);
  if (plan.graph().memoryBytes > MAX_BYTES) return;
  const session = runAsync(plan);
  if ((await session.wait()) !== 'completed') refuse(session.diagnostics().at(-1));
}
