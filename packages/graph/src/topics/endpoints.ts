import { Contract } from '../contract/contract.ts';
import { onNotified } from '../contract/triggers.ts';
import type { ExecutionContext } from '../operator/context.ts';
import { Operator, type Outcome } from '../operator/operator.ts';
import type { PayloadType } from '../payload/payload-type.ts';
import { Inbox } from '../ports/inbox.ts';
import { Input } from '../ports/input.ts';
import { Output } from '../ports/output.ts';
import type { Rate } from '../time/units.ts';

/** What the author said of an endpoint. */
export interface EndpointSpec {
  readonly uri: string;
  readonly type: PayloadType;
  readonly isNamed: boolean;
  readonly rate?: Rate;
  readonly subscribers?: number;
  readonly group?: string;
}

/** What does an endpoint's work during a run. */
export type EndpointDriver = Pick<Operator, 'start' | 'compute' | 'finish' | 'stop'>;

/** An operator at the boundary to other processes. Without a driver, as in a replay, it does nothing. */
export abstract class Endpoint extends Operator {
  /** Written once, by the run. */
  declare driver: EndpointDriver | undefined;

  constructor(readonly spec: EndpointSpec) {
    super();
  }

  override start(ctx: ExecutionContext): Outcome {
    return this.driver?.start?.(ctx);
  }

  compute(ctx: ExecutionContext): Outcome {
    return this.driver?.compute(ctx);
  }

  override finish(ctx: ExecutionContext): Outcome {
    return this.driver?.finish?.(ctx);
  }

  override stop(ctx: ExecutionContext): Outcome {
    return this.driver?.stop?.(ctx);
  }
}

/** The source behind `importTopic`. */
export class TopicImport extends Endpoint {
  /** Holds a mark for the sample being emitted and one for the next; the samples stay in their frames. */
  readonly arrivals: Inbox<number> = new Inbox({ capacity: 2 });
  readonly out: Output = new Output(this.spec.type, { rate: this.spec.rate });

  override contract(): Contract {
    return new Contract().trigger(onNotified(this.arrivals));
  }
}

/** The sink behind `exportTopic`. */
export class TopicExport extends Endpoint {
  readonly in: Input = new Input(this.spec.type);
}
