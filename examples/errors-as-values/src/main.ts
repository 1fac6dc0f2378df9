import { compile } from '@hsdk/compile';
import {
  fail,
  OK,
  type Result,
  runtimeErrorMessage,
  setAutomaticDiagnosticLoggingEnabled,
} from '@hsdk/diagnostics';
import { Graph, Input, Operator, Output, SimulatedClock, t } from '@hsdk/graph';
import { fromIterable } from '@hsdk/operators';
import { runAsync } from '@hsdk/runtime';

/** Turns metres into whole centimetres, in a byte. */
class Quantize extends Operator {
  readonly metres = new Input(t.f64);
  readonly centimetres = new Output(t.u8);

  compute(): Result {
    const metres = this.metres.receiveData().unwrap();
    // A failure that is returned ends the run.
    if (metres < 0) return fail('ProtocolError', `the sensor sent ${metres} m`);

    // A failure that is looked at is only counted. One that nothing looks at would end the run too.
    const sent = this.centimetres.emit(Math.round(metres * 100));
    if (!sent.ok) console.log(`shed: ${runtimeErrorMessage(sent.error)}`);
    return OK;
  }
}

const graph = new Graph('ranging', { defaultClock: new SimulatedClock() });
const sensor = graph.op(fromIterable(t.f64, [0.5, 3, 1.2, -1, 0.7]), 'sensor');
graph.addFlow(sensor.out, graph.op(Quantize, 'quantize').metres);

// A failed run would log its report by itself; this program reads the records instead.
setAutomaticDiagnosticLoggingEnabled(false);
const session = runAsync(compile(graph));
console.log(await session.wait());
for (const { token, detail } of session.diagnostics()) {
  console.log(`${token} in ${detail?.operatorPath}: ${detail?.error?.message}`);
}
const { emitted, refused } = session.stats().outputs['quantize.centimetres'];
console.log(`${emitted} emitted, ${refused} refused`);
