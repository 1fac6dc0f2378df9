import { type ExecutionContext, isTensorType } from '@hsdk/graph';
import type { EndpointDriver, TopicExport } from '@hsdk/graph/backend';
import type { TensorHandle } from '@hsdk/tensor';
import { platform } from '#platform';
import { Sender } from '../ends/sender.ts';
import type { DriverParts } from './parts.ts';
import { TensorLender } from './tensor-lender.ts';

/** Runs an `exportTopic`. It holds its producer back as any slow operator does: by not returning. */
export class ExportDriver implements EndpointDriver {
  declare end: Sender;
  private lender: TensorLender | undefined;

  constructor(
    private readonly operator: TopicExport,
    private readonly parts: DriverParts,
  ) {}

  async start(ctx: ExecutionContext): Promise<void> {
    const { uri, type, subscribers } = this.operator.spec;
    const { endpoint, report, transport, draining } = this.parts;
    const blocking = endpoint.policy === 'blocking';
    this.end = new Sender({ uri, type, blocking, subscribers, report });
    if (isTensorType(type) && transport.mapper) this.lender = new TensorLender(type);
    ctx.signal.addEventListener('abort', this.end.cancelWaits);
    await this.end.open(transport);
    if (draining.aborted) this.end.drain();
    else draining.addEventListener('abort', this.end.drain);
  }

  compute(): Promise<void> | undefined {
    const { end } = this;
    const queue = this.parts.node.inputs[0];
    // A clock may get its epoch late, from the first stamp that a source converts.
    if (end.builder.count === 0) end.builder.setEpoch(this.parts.node.clock.toEpochNs(0));
    const encoded = queue.encoded();
    if (encoded) end.write(encoded, queue.time);
    else this.writeValue();
    if (!end.hasRoom()) return end.room();
    // Lists soon fill a socket, and what is queued for it is only written as the event loop turns.
    const hasSentLists = encoded !== undefined && end.builder.count === 0;
    return hasSentLists && this.parts.endpoint.policy === 'blocking'
      ? new Promise((resolve) => platform.nextTurn(resolve))
      : undefined;
  }

  finish(): Promise<void> {
    return this.end.flush(true);
  }

  stop(): Promise<void> {
    return this.end.close();
  }

  private writeValue(): void {
    const { end } = this;
    const { data, captureTime } = this.operator.in.selectedSample().unwrap();
    const tensor = this.lender?.lend(data as TensorHandle, end.loans);
    if (tensor) end.lend(tensor, captureTime);
    else end.write(data, captureTime);
  }
}
