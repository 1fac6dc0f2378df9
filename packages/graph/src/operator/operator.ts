import type { Result } from '@hsdk/diagnostics';
import type { Contract } from '../contract/contract.ts';
import type { Input } from '../ports/input.ts';
import type { Output } from '../ports/output.ts';
import type { ExecutionContext } from './context.ts';

/** What a callback may return: nothing, a `Result`, or a promise of either. */
export type Outcome = void | Result<unknown> | Promise<void | Result<unknown>>;

/** The stages of startup, in order. Each is a barrier across all operators. */
export const startupStages = [
  'configure',
  'discover',
  'allocate',
  'warmUp',
  'arm',
  'start',
] as const;

/** A stage of an operator's life. `dispose` comes once, at the end of the run, and in no restart. */
export type Stage = (typeof startupStages)[number] | 'stop' | 'release' | 'dispose';

/** A callback for one stage. */
export type StageHook = (ctx: ExecutionContext) => Outcome;

/** What `setup` is given, to declare what fields alone cannot. */
export interface OperatorSpec {
  /** Declares an input that is not a field, or gives a field's input another name. */
  input(port: Input, name?: string): void;
  /** Declares an output that is not a field, or gives a field's output another name. */
  output(port: Output, name?: string): void;
  /** Adds a hook to a stage. A stage's hooks run in order, before its method if it has one. */
  on(stage: Stage, hook: StageHook): void;
}

/** The first argument that reached `Operator` itself, as it does from a class with no constructor. */
export const unusedArguments: WeakMap<Operator, unknown> = new WeakMap();

/**
 * One step of a pipeline. Declare ports, parameters and inboxes as fields. The graph, the compiler
 * and each run build an instance of their own, so the constructor, `setup` and `contract` must have
 * no side effects.
 */
export abstract class Operator {
  constructor();
  constructor(stray?: unknown) {
    if (stray !== undefined) unusedArguments.set(this, stray);
  }

  /** Declares ports that are not fields, and hooks for lifecycle stages. */
  setup?(spec: OperatorSpec): void;
  /** Says when the operator runs, and on which samples. Without it, that is `onAnyInput()`. */
  contract?(): Contract;
  /** Takes resources, before the first `compute` of any operator. */
  start?(ctx: ExecutionContext): Outcome;
  /** Does the work of one activation. */
  abstract compute(ctx: ExecutionContext): Outcome;
  /** Runs once at the end of the stream, after the last `compute`. It may emit. */
  finish?(ctx: ExecutionContext): Outcome;
  /** Gives resources back, however the run ended, if `start` completed. */
  stop?(ctx: ExecutionContext): Outcome;
  /** The files that it reads, so that no writer of the run replaces one. Called before `start`. */
  inputFiles?(): readonly string[];
  /** For a finite source: how far it has come, from 0 to 1. Called only when counts are read. */
  fractionDone?(): number | undefined;
  /** Counts of its own, for `stats()`. One named `lost` adds to the samples that the run has lost. */
  ownCounts?(): Readonly<Record<string, number>>;
  /** For a driver: whether its device is there at this moment. Called only when counts are read. */
  isConnected?(): boolean;
}

/** A class of operators, with the arguments of its constructor. */
export type OperatorClass<O extends Operator = Operator, A extends unknown[] = never[]> = new (
  ...args: A
) => O;
