import type { ErrorCode } from '@hsdk/diagnostics';
import { hideUrlsIn } from '@hsdk/diagnostics';
import { type Clock, type FixedCodec, isFixedType } from '@hsdk/graph';
import { encodeValue } from '@hsdk/graph/codec';
import type { Activation, Observer, ObserverContext, Publication, RunEnd } from '@hsdk/runtime';
import {
  Began,
  Ended,
  MOMENT_BYTES,
  reasons,
  refusals,
  SAMPLE_BYTES,
  SELECTION_BYTES,
  states,
  Tag,
} from '../format/entries.ts';
import { Fingerprinter, Form, WHOLE_BYTES } from '../format/fingerprint.ts';
import { layoutOf } from '../format/layout.ts';
import type { Manifest } from '../format/manifest.ts';
import { isRecordable, type Pack, packerOf, tryEncodeValue } from '../format/packing.ts';
import type { EntryQueue } from './entry-queue.ts';

interface OperatorState {
  readonly id: number;
  readonly clock: Clock;
  /** Only what a replay can run needs its activations written. */
  readonly replayable: boolean;
  /** Whether the values of its inbox are written. */
  readonly inbox: boolean;
  epochKnown: boolean;
}

interface OutputState {
  readonly owner: OperatorState;
  /** Of a fixed layout, which is written straight into its entry. */
  readonly codec: FixedCodec | undefined;
  readonly pack: Pack | undefined;
  readonly fingerprinter: Fingerprinter | undefined;
  /** Whether its type is yet to be written, without which its fingerprints cannot be read. */
  needsLayout: boolean;
}

/** Writes what happens on one thread as entries, leaving all conversion to the writer's thread. */
export class RecordingObserver implements Observer {
  readonly untimed = true;
  private readonly operators: OperatorState[] = [];
  private readonly outputs: OutputState[] = [];

  constructor(
    private readonly context: ObserverContext,
    manifest: Manifest,
    recorded: ReadonlySet<number>,
    private readonly queue: EntryQueue,
  ) {
    for (const id of context.operators) {
      const { source, inbox = false } = manifest.operators[id];
      const replayable = !source || inbox;
      const owner = { id, clock: context.clockOf(id), replayable, inbox, epochKnown: false };
      this.operators[id] = owner;
      for (const output of context.plan.graph().operators[id].outputs) {
        const type = context.payloadOf(output);
        const name = `${manifest.outputs[output].path} for the recording`;
        this.outputs[output] = {
          owner,
          codec: isFixedType(type) ? type.codec : undefined,
          pack: recorded.has(output) ? packerOf(type, name) : undefined,
          fingerprinter: replayable ? new Fingerprinter(type) : undefined,
          needsLayout: !recorded.has(output) && isRecordable(type),
        };
      }
    }
  }

  published({ output, value, captureTime }: Publication): void {
    const { queue } = this;
    const { owner, codec, pack, fingerprinter, needsLayout } = this.outputs[output];
    if (pack !== undefined) {
      if (!owner.epochKnown) this.noteEpoch(owner);
      const at = codec
        ? queue.beginFixed(Tag.Sample, output, SAMPLE_BYTES, codec, value)
        : queue.beginParts(Tag.Sample, output, SAMPLE_BYTES, pack(value));
      queue.view.setFloat64(at, captureTime, true);
      queue.view.setFloat64(at + 8, owner.clock.now(), true);
    }
    if (fingerprinter !== undefined) {
      if (needsLayout) this.noteLayout(output);
      const isWhole = codec !== undefined && codec.bytes <= WHOLE_BYTES;
      const at = isWhole
        ? queue.beginFixed(Tag.Emitted, output, MOMENT_BYTES, codec, value)
        : queue.beginParts(Tag.Emitted, output, MOMENT_BYTES, fingerprinter.take(value));
      queue.view.setFloat64(at, captureTime, true);
      queue.view.setUint8(at + 8, isWhole ? Form.Whole : fingerprinter.form);
    }
    queue.commit();
  }

  refused(output: number, code: ErrorCode): void {
    if (!this.outputs[output].owner.replayable) return;
    const kind = refusals.find((it) => it === code) ?? 'Other';
    this.note(Tag.Refused, output, refusals.indexOf(kind));
  }

  began(activation: Activation): void {
    const { operator, inputs } = activation;
    if (!this.operators[operator].replayable) return;
    let bytes = MOMENT_BYTES;
    for (const input of inputs) bytes += SELECTION_BYTES + 8 * input.count;
    let at = this.queue.begin(Tag.Began, operator, bytes);
    const { view } = this.queue;
    view.setFloat64(at, activation.time, true);
    view.setUint8(at + 8, flagsOf(activation));
    at += MOMENT_BYTES;
    for (const input of inputs) {
      const { count } = input;
      view.setUint8(at, states.indexOf(input.state));
      view.setUint8(at + 1, reasons.indexOf(input.reason));
      view.setUint32(at + 2, count, true);
      view.setFloat64(at + 6, input.from, true);
      at += SELECTION_BYTES;
      for (let index = 0; index < count; index++, at += 8) {
        view.setFloat64(at, input.sequence(index), true);
      }
    }
    if (this.operators[operator].inbox && activation.operation === 'compute')
      this.notePushed(activation);
    this.queue.commit();
  }

  ended({ operator, failed, interrupted }: Activation): void {
    const state = this.operators[operator];
    if (!state.replayable) return;
    if (!state.epochKnown) this.noteEpoch(state);
    this.note(
      Tag.Ended,
      operator,
      (failed ? Ended.Failed : 0) | (interrupted ? Ended.Interrupted : 0),
    );
  }

  clockRead(operator: number, time: number): void {
    if (!this.operators[operator].replayable) return;
    const at = this.queue.begin(Tag.ClockRead, operator, 8);
    this.queue.view.setFloat64(at, time, true);
    this.queue.commit();
  }

  /** A value that is sensitive, or is not data, is left out: the list then holds the name alone. */
  paramChanged(operator: number, name: string, value: unknown): void {
    const { params } = this.context.plan.graph().operators[operator];
    const sensitive = params.some((param) => param.name === name && param.sensitive);
    const change = [name, hideUrlsIn(value), this.operators[operator].clock.now()];
    const bytes = (sensitive ? undefined : tryEncodeValue(change)) ?? encodeValue([name]);
    this.queue.beginParts(Tag.Param, operator, 0, [bytes]);
    this.queue.commit();
  }

  restarting(operator: number): void {
    this.note(Tag.Restarting, operator, 0);
  }

  restarted(operator: number): void {
    this.note(Tag.Restarted, operator, 0);
  }

  close(end: RunEnd): Promise<void> {
    return this.queue.close(end);
  }

  private note(tag: number, subject: number, byte: number): void {
    const at = this.queue.begin(tag, subject, 1);
    this.queue.view.setUint8(at, byte);
    this.queue.commit();
  }

  private noteLayout(output: number): void {
    const text = JSON.stringify(layoutOf(this.context.payloadOf(output)));
    this.queue.beginParts(Tag.Layout, output, 0, [Buffer.from(text)]);
    this.outputs[output].needsLayout = false;
  }

  /** A value that is not data is left out, and its operator can then not be replayed. */
  private notePushed({ operator, pushed, time }: Activation): void {
    const bytes = tryEncodeValue(pushed);
    const at = this.queue.beginParts(Tag.Pushed, operator, SAMPLE_BYTES, bytes ? [bytes] : []);
    this.queue.view.setFloat64(at, time, true);
    this.queue.view.setFloat64(at + 8, this.operators[operator].clock.now(), true);
  }

  /** A clock may get its epoch from the first stamp that is converted; until then it is 0. */
  private noteEpoch(operator: OperatorState): void {
    const epochNs = operator.clock.toEpochNs(0);
    if (epochNs === 0n) return;
    operator.epochKnown = true;
    const at = this.queue.begin(Tag.Epoch, operator.id, 8);
    this.queue.view.setBigInt64(at, epochNs, true);
  }
}

function flagsOf({ operation, degraded, stopping, cutShort }: Activation): number {
  return (
    (operation === 'finish' ? Began.Finish : 0) |
    (degraded ? Began.Degraded : 0) |
    (stopping ? Began.Stopping : 0) |
    (cutShort ? Began.CutShort : 0)
  );
}
