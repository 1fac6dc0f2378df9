// Runs a busy chain, and prints what its sink and its observer saw.
import { compile } from '@hsdk/compile';
import { Contract, Graph, Input, Operator, Output, onReady, RealtimeClock, t } from '@hsdk/graph';
import { run } from '@hsdk/runtime';

const [count, observerUrl] = process.argv.slice(2);
const seen = { count: 0, sum: 0, times: 0 };

class Source extends Operator {
  out = new Output(t.i32);
  index = 0;
  contract() {
    return new Contract().trigger(onReady()).completeAfter(Number(count));
  }
  compute() {
    const index = this.index++;
    return this.out.emit(index, index * 1000);
  }
}

class Add extends Operator {
  in = new Input(t.i32);
  out = new Output(t.i32);
  compute() {
    return this.out.emit(this.in.receiveData().unwrap() + 1);
  }
}

class Negate extends Add {
  compute() {
    return this.out.emit(0 - this.in.receive().unwrap().data);
  }
}

class Sink extends Operator {
  in = new Input(t.i32);
  compute(ctx) {
    seen.count++;
    seen.sum += this.in.receiveData().unwrap();
    seen.times += ctx.activationTime;
  }
}

const graph = new Graph('busy', { defaultClock: new RealtimeClock() });
let { out } = graph.op(Source, 'source');
for (const [index, Relay] of [Add, Add, Negate, Add, Add, Add, Negate].entries()) {
  const relay = graph.op(Relay, `relay${index}`);
  graph.addFlow(out, relay.in);
  out = relay.out;
}
graph.addFlow(out, graph.op(Sink, 'sink').in);

const onMessage = (observed) => Object.assign(seen, observed);
const observers = observerUrl ? [{ url: observerUrl, onMessage }] : [];
process.exitCode = await run(compile(graph), { observers });
console.log(JSON.stringify({ ...seen, covered: '__coverage__' in globalThis }));
