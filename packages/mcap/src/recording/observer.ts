import { inputFilesOf } from '@hsdk/compile';
import {
  createDiagnostic,
  describeValue,
  logDiagnostics,
  RuntimeError,
  suggest,
} from '@hsdk/diagnostics';
import type { Observer, ObserverContext } from '@hsdk/runtime';
import { layoutOf } from '../format/layout.ts';
import { type Manifest, manifestOf } from '../format/manifest.ts';
import { isRecordable } from '../format/packing.ts';
import { tokens } from '../tokens.ts';
import { EntryQueue } from './entry-queue.ts';
import { RecordingObserver } from './recording-observer.ts';

export type Context = ObserverContext<{ readonly ports?: readonly string[] }>;

/** Entries name their subject in 16 bits, as MCAP does a channel; an output may have two channels. */
const MAX_SUBJECTS = 32_000;

/** Opens the recorder of one thread. */
export default function open(context: Context): Promise<Observer> {
  return openRecordingObserver(context, EntryQueue);
}

export async function openRecordingObserver(
  context: Context,
  QueueClass: typeof EntryQueue,
): Promise<Observer> {
  const manifest = manifestOf(context.plan);
  if (Math.max(manifest.operators.length, manifest.outputs.length) > MAX_SUBJECTS) {
    throw refusal(`a recording holds at most ${MAX_SUBJECTS} operators, and as many outputs`);
  }
  const recorded = chooseOutputs(context, manifest);
  const topics = recorded.map((output) => ({
    output,
    layout: layoutOf(context.payloadOf(output)),
  }));
  const inputs = inputFilesOf(context.plan);
  const stopping = new Int32Array(new SharedArrayBuffer(4));
  const noteStop = (): void => void Atomics.store(stopping, 0, 1);
  if (context.signal.aborted) noteStop();
  context.signal.addEventListener('abort', noteStop);
  const queue = new QueueClass(context);
  await queue.open({ kind: 'open', manifest, topics, inputs, stopping });
  return new RecordingObserver(context, manifest, new Set(recorded), queue);
}

/** The outputs on this thread whose samples are written. */
function chooseOutputs(context: Context, { operators, outputs }: Manifest): number[] {
  const { ports } = context.options;
  const paths = outputs.map(({ path }) => path);
  for (const port of ports ?? []) {
    if (!paths.includes(port)) {
      throw refusal(`there is no output ${describeValue(port)}${suggest(String(port), paths)}`);
    }
  }
  const graph = context.plan.graph();
  const own = context.operators.flatMap((id) => graph.operators[id].outputs);
  return own.filter((id) => {
    const { path, operator } = outputs[id];
    if (!(ports?.includes(path) ?? operators[operator].source)) return false;
    const type = context.payloadOf(id);
    if (isRecordable(type)) return true;
    const message = `${path} carries ${type.name}, which has no bytes on the host to write.`;
    if (ports) throw refusal(message);
    const init = { source: { operator }, detail: { message } };
    logDiagnostics([createDiagnostic(tokens.RECORDING_SOURCE_LEFT_OUT, init)], graph);
    return false;
  });
}

function refusal(message: string): RuntimeError {
  return new RuntimeError('InvalidArgument', message, { token: tokens.RECORDING_PORTS_INVALID });
}
