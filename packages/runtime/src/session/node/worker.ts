// The entry point of a partition's worker.
import { inspect } from 'node:util';
import { serialize } from 'node:v8';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { compile, expandedPlan } from '@hsdk/compile';
import {
  createDiagnostic,
  describeThrown,
  type Logger,
  type LogLevel,
  setLogSink,
  type Token,
  tokens,
} from '@hsdk/diagnostics';
import { Secrets } from '../../lifecycle/secrets.ts';
import { type SlotBatch, withSlots } from '../../threads/shared-memory.ts';
import { redirectStreams, sendOutput } from '../../time/platform/node/output.ts';
import { readWorkerData, threads } from '../../time/platform/node/threads.ts';
import { loadGraph } from '../load-graph.ts';
import { runGuard } from '../run.ts';
import type { Call, WorkerConfig, WorkerMessage } from '../workers/protocol.ts';
import { WorkerPartition } from '../workers/worker-partition.ts';
import { registerTsx } from './tsx.ts';

const port = parentPort as MessagePort;
const { backlog, ...request } = readWorkerData();
const sent = request.config as WorkerConfig;
const config = { ...sent, shared: withSlots(sent.shared, request.attachments as SlotBatch[]) };
const secrets = new Secrets();
let knownTokens = 0;

function post(message: WorkerMessage, transfer: readonly object[] = []): void {
  // The message may name a token of an add-on that only this thread has loaded.
  if (tokens.length > knownTokens) {
    knownTokens = tokens.length;
    const entries = tokens.filter(({ addOn }) => addOn !== undefined);
    if (entries.length > 0) port.postMessage({ kind: 'tokens', entries } satisfies WorkerMessage);
  }
  port.postMessage(message, transfer as never[]);
}

function report(token: Token, message: string, ...thrown: [unknown] | []): void {
  const detail = { message, ...(thrown.length && describeThrown(thrown[0])) };
  const diagnostic = createDiagnostic(token, secrets.hideInRecord({ detail }));
  post({ kind: 'diagnostic', diagnostic });
}

function sendLog(level: LogLevel, fields: object, text: string | undefined): void {
  const sent: Record<string, unknown> = {};
  let bytes = text?.length ?? 0;
  for (const [name, value] of Object.entries(fields)) {
    try {
      sent[name] = structuredClone(value);
      bytes += serialize(sent[name]).length;
    } catch {
      const shown = inspect(value);
      sent[name] = shown;
      bytes += shown.length;
    }
  }
  sendOutput(backlog, { kind: 'log', level, fields: sent, text } satisfies WorkerMessage, bytes);
}

/** Every level sends its lines to the caller's thread, whose sink is the run's. */
const sink = new Proxy({} as Logger, {
  get: (_, level) => (fields: object, text?: string) => sendLog(level as LogLevel, fields, text),
});

function flush(): Promise<unknown> {
  const streams = [process.stdout, process.stderr];
  return Promise.all(streams.map((stream) => new Promise((done) => stream.write('', done))));
}

async function build(): Promise<WorkerPartition | undefined> {
  const { origin, compileOptions, digest } = config;
  let loading = true;
  runGuard.check = (plan) => {
    if (!loading && plan.bindings().origin?.url !== origin.url) return;
    const message = `${origin.url} starts a run as it is imported.`;
    report('RUNTIME_PARTITION_MODULE_RUNS', message);
    process.exit(1);
  };
  await registerTsx();
  const graph = await loadGraph(origin.url, origin.args);
  for (const edit of origin.edits) graph.setParamsByPath(edit);
  const plan = expandedPlan(compile(graph, compileOptions));
  loading = false;
  if (plan.digest() !== digest) return void post({ kind: 'mismatch', json: plan.json() });
  // Once more, in case the module chose a sink of its own.
  setLogSink(sink);
  return new WorkerPartition(plan, config, { secrets, offsetMs: threads.offsetMs(), post, flush });
}

// The thread lives on, so that its operators' cleanup hooks still run.
process.on('uncaughtException', (error) =>
  report('RUNTIME_PARTITION_WORKER_LOST', 'It threw outside any callback.', error),
);
setLogSink(sink);
redirectStreams(backlog);
const built = build().catch((error: unknown) =>
  report('RUNTIME_PARTITION_LOAD_FAILED', `It could not load ${config.origin.url}.`, error),
);
port.on('message', async (call: Call) => (await built)?.handle(call));
