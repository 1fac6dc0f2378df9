export type { NatsOptions } from './spec.ts';
export { nats } from './spec.ts';
