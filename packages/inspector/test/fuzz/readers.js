// Sends requests, as bytes, to an inspector that this process serves for a run of its own.
import assert from 'node:assert';
import { connect } from 'node:net';
import { compile } from '@hsdk/compile';
import { setAutomaticDiagnosticLoggingEnabled } from '@hsdk/diagnostics';
import { Contract, Graph, hz, Operator, onClock, Param, RealtimeClock } from '@hsdk/graph';
import { openInspector } from '@hsdk/inspector';
import { runAsync } from '@hsdk/runtime';

const schema = (holds) => ({
  '~standard': {
    version: 1,
    vendor: 'test',
    validate: (value) => (holds(value) ? { value } : { issues: [{ message: 'not allowed' }] }),
  },
});

class Camera extends Operator {
  gain = new Param(schema(Number.isFinite), { default: 1, mutable: 'runtime' });
  extra = new Param(
    schema(() => true),
    { default: 1, mutable: 'restart' },
  );
  key = new Param(
    schema(() => true),
    { default: 'k', mutable: 'runtime', sensitive: true },
  );
  contract() {
    return new Contract().trigger(onClock({ rate: hz(10) }));
  }
  compute() {}
}

setAutomaticDiagnosticLoggingEnabled(false);
const graph = new Graph('fuzz', { defaultClock: new RealtimeClock() });
graph.op(Camera, 'camera');
const plan = compile(graph);
const inspector = await openInspector(plan);
const session = inspector.attach(runAsync(plan, { observers: [inspector.observer] }));
const { port, hostname, pathname } = new URL(inspector.url);

function judge(status, answer) {
  assert.deepEqual([session.state, status < 500], ['running', true], answer);
  // An HTTP status has no token, and the harness wants one.
  if (status >= 400) throw Object.assign(new Error(answer), { token: 'RUNTIME_OPTION_INVALID' });
}

/** `TOKEN` stands for the first segment of the inspector's path. */
export async function request(text) {
  let answer = '';
  const socket = connect(Number(port), hostname).on('error', () => {});
  socket.on('data', (chunk) => {
    answer += chunk;
    // A stream of events has no end.
    if (answer.includes('event: frame')) socket.destroy();
  });
  // The server hangs up on a client that has no more to send, perhaps before it has answered.
  await new Promise((resolve) =>
    socket.end(text.replace('/TOKEN/', pathname)).on('close', resolve),
  );
  const status = Number(/^HTTP\/1\.1 ([2-5]\d\d)/m.exec(answer)?.[1] ?? 0);
  assert(
    status === 0 || status >= 400 || text.includes('/TOKEN/'),
    'it answered without the token',
  );
  judge(status, answer);
}

export async function edit(body) {
  const response = await fetch(`${inspector.url}params`, { method: 'POST', body });
  judge(response.status, await response.text());
}
