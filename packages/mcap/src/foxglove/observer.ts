import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { foldStages, withheldOf } from '@hsdk/compile';
import { RuntimeError } from '@hsdk/diagnostics';
import { type Clock, encodedSize, type FixedCodec, isFixedType } from '@hsdk/graph';
import { copyBytes } from '@hsdk/rosmsg/backend';
import type { Observer, ObserverContext, Publication } from '@hsdk/runtime';
import { layoutOf } from '../format/layout.ts';
import { topicOf } from '../format/manifest.ts';
import { isRecordable, lengthOf, type Pack, packerOf } from '../format/packing.ts';
import { parameterOf } from './parameters.ts';
import type { ChannelSpec, FromObserver, ObserverOptions } from './protocol.ts';
import { SampleRing } from './ring.ts';
import { withoutText } from './secrets.ts';

interface WatchedOutput {
  readonly clock: Clock;
  /** Of a fixed layout, which is written straight into the ring. */
  readonly codec: FixedCodec | undefined;
  readonly pack: Pack;
  /** A message has no declared fields, so its schema is found from its first sample. */
  needsExample: boolean;
  epochKnown: boolean;
  ring: SampleRing | undefined;
}

/** Copies the samples that a viewer wants out of one thread, and leaves all else to the server's. */
class FoxgloveObserver implements Observer {
  readonly untimed = true;
  private readonly outputs: (WatchedOutput | undefined)[];
  private readonly wanted: Uint8Array;

  constructor(
    private readonly context: ObserverContext<ObserverOptions>,
    private readonly port: MessagePort,
  ) {
    const graph = context.plan.graph();
    const shown = new Set(foldStages(graph).graph.outputs.map(({ path }) => path));
    const withheld = withheldOf(context.plan);
    const channels: ChannelSpec[] = [];
    this.wanted = context.options.wanted;
    this.outputs = graph.outputs.map(() => undefined);
    for (const output of context.operators.flatMap((id) => graph.operators[id].outputs)) {
      const { path, operator } = graph.outputs[output];
      const type = context.payloadOf(output);
      if (!shown.has(path) || !isRecordable(type) || withheld[output] === 'all') continue;
      const hidesText = withheld[output] === 'text';
      const pack = packerOf(type);
      this.outputs[output] = {
        clock: context.clockOf(operator),
        codec: isFixedType(type) && !hidesText ? type.codec : undefined,
        pack: hidesText ? (value) => pack(withoutText(value)) : pack,
        needsExample: type.kind === 'message' && !('ros' in type),
        epochKnown: false,
        ring: undefined,
      };
      channels.push({ output, topic: topicOf(path), layout: layoutOf(type), hidesText });
    }
    this.post({ kind: 'channels', channels });
  }

  published(publication: Publication): void {
    const watched = this.outputs[publication.output];
    if (watched === undefined) return;
    if (this.wanted[publication.output] === 1) this.copy(watched, publication);
    else if (watched.needsExample) this.sendExample(watched, publication);
  }

  paramChanged(id: number, name: string, value: unknown): void {
    const operator = this.context.plan.graph().operators[id];
    if (operator.params.some((it) => it.name === name && it.sensitive)) return;
    this.post({ kind: 'parameter', parameter: parameterOf(operator, name, value) });
  }

  close(): void {
    this.port.close();
  }

  private copy(watched: WatchedOutput, { output, value, captureTime }: Publication): void {
    const { epochs, overflowed, unencodable } = this.context.options;
    const { codec } = watched;
    if (!watched.epochKnown)
      watched.epochKnown = Atomics.store(epochs, output, watched.clock.toEpochNs(0)) !== 0n;
    const parts = codec ? NO_PARTS : tryPack(watched, value);
    if (parts === undefined) {
      unencodable[output]++;
      return;
    }
    const bytes = codec ? encodedSize(codec, value) : lengthOf(parts);
    if (!watched.ring?.suits(bytes)) {
      watched.ring = SampleRing.for(bytes);
      this.post({ kind: 'ring', output, memory: watched.ring.memory });
    }
    const { ring } = watched;
    let at = ring.begin(bytes, captureTime);
    if (at < 0) {
      overflowed[output]++;
      return;
    }
    codec?.write(ring.view, at, value);
    for (let index = 0; index < parts.length; at += parts[index++].length)
      copyBytes(parts[index], ring.bytes, at);
    ring.commit();
  }

  private sendExample(watched: WatchedOutput, { output, value }: Publication): void {
    watched.needsExample = false;
    const parts = tryPack(watched, value);
    if (parts) this.post({ kind: 'example', output, bytes: new Uint8Array(parts[0]) });
  }

  private post(message: FromObserver): void {
    this.port.postMessage(message);
  }
}

const NO_PARTS: readonly Uint8Array[] = [];

/** A message that stays on its thread may hold a function, say. Watching it must not fail the run. */
function tryPack({ pack }: WatchedOutput, value: unknown): readonly Uint8Array[] | undefined {
  try {
    return pack(value);
  } catch {
    return undefined;
  }
}

/** Opens the observer of one thread. */
export default function open(context: ObserverContext<ObserverOptions>): Observer {
  if (context.plan.digest() !== context.options.digest) {
    const message = 'this Foxglove server was opened for another plan; open it for the one you run';
    throw new RuntimeError('Incompatible', message);
  }
  const { port1, port2 } = new MessageChannel();
  context.send(port2, [port2]);
  return new FoxgloveObserver(context, port1);
}
