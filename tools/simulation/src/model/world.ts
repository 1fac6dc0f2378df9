import type { RunStats } from '@hsdk/runtime';
import type { GraphSketch, SketchEvent } from '@hsdk/testing';
import { Actor } from './actor.ts';
import { apply } from './callbacks.ts';
import { checkCounts } from './counts.ts';
import { check } from './fault.ts';
import { checkOrder, checkRoom, hasDiamond, runnableFrom } from './flow.ts';
import type { Inlet } from './inlet.ts';
import { checkLastTick } from './last-tick.ts';
import { type Entry, MS, type Run } from './run.ts';
import { catchUp, close, type Moment } from './settling.ts';

/** The clocks that the model can follow. It checks the most on a simulated one. */
export type ClockKind = 'simulated' | 'manual' | 'playback';

/** The state that the rules give a graph, moved on by each entry of a run's log. */
export class World implements Moment {
  readonly actors: Actor[] = [];
  readonly moving: boolean;
  now = 0;
  halted = false;
  stopped = false;
  private stoppedAt = Number.NaN;
  private restartedAt = Number.NaN;
  readonly simulated: boolean;
  private readonly mayRollAnyway: boolean;

  constructor(graph: GraphSketch, clock: ClockKind, run: Run) {
    for (const _ of graph) this.actors.push(new Actor(graph, this.actors, run));
    this.moving = clock === 'playback';
    this.simulated = clock === 'simulated';
    this.mayRollAnyway = !this.simulated || hasDiamond(this.actors);
  }

  take({ event, operator, now, stats }: Entry): void {
    const actor = this.actors[operator];
    const begins = ['predicate', 'compute', 'finish'].includes(event.kind);
    if (stats) this.sync(stats, now, begins ? actor : undefined);
    this.now = now;
    if (begins) this.admit(actor, event.kind === 'finish');
    if (event.kind === 'restart' && this.actors[event.target].busy) this.restartedAt = now;
    if (event.kind === 'stop') this.stop(event.drain);
    else if (event.kind === 'restart') this.actors[event.target].restarts.push({ askedAt: now });
    else if (actor) apply(actor, event as SketchEvent, this);
    if (stats) checkCounts(this.actors, stats, false);
  }

  /** Works out what the runtime has done since the last entry. `beginning` has just been called. */
  sync(stats: RunStats, now: number, beginning?: Actor): void {
    const { actors } = this;
    for (const actor of actors) {
      const isFree = actor === beginning || stats.operators[actor.name].state !== 'busy';
      if (actor.returned && isFree) this.leave(actor);
    }
    if (this.simulated && now > this.now && !this.halted) this.checkPromptness(stats, now);
    const since = this.now;
    this.now = now;
    if (actors.some(({ name }) => stats.operators[name].state === 'stopped')) this.halted = true;
    // In topological order, so that each operator knows which of its inputs have closed.
    for (const actor of actors) {
      catchUp(actor, stats, this, since);
      if (actor.finished || stats.operators[actor.name].state !== 'finished') continue;
      check(actor.mayHaveEnded, () => `${actor.name} finished before its stream had ended`);
      check(
        actor.calledFinish || !actor.sketch.finish || actor.mayBeDown,
        () => `${actor.name} left out finish()`,
      );
      checkLastTick(actor);
      actor.completed = true;
      actor.finished = true;
    }
  }

  private leave(actor: Actor): void {
    if (actor.busy === 'compute') close(actor);
    actor.busy = undefined;
    actor.returned = false;
    const { fatal, backoff } = actor.attempts;
    if (fatal) this.halted = true;
    else if (actor.threw) actor.restarts.push({ askedAt: this.now, backoff });
  }

  /** Simulated time moves only once nothing can run. */
  private checkPromptness(stats: RunStats, now: number): void {
    for (const actor of this.actors) {
      if (stats.operators[actor.name].skipped > actor.skipped) continue;
      // An input that has closed since the last entry may have ended it before its next tick.
      const closes = ({ closed, is }: Inlet): boolean =>
        !closed && stats.operators[is.producer?.name ?? ''].state === 'finished';
      if (actor.trigger.kind === 'onClock' && actor.inlets.some(closes)) continue;
      const from = runnableFrom(actor, this.now);
      check(from >= now, () => `${actor.name} could run at ${from / MS}, but time moved on`);
    }
  }

  private admit(actor: Actor, finishing: boolean): void {
    const { name, busy } = actor;
    check(!this.halted, () => `${name} was called after the run had halted`);
    if (busy === 'predicate') return;
    check(busy === undefined, () => `${name} was called while it was busy`);
    check(finishing || !actor.paused, () => `${name} ran before it had restarted`);
    check(finishing || !actor.completed, () => `${name} ran after it had completed`);
    checkRoom(actor, this.now, this.mayRollAnyway);
    // A drain or a restart ends sleeps at once, and a round that is under way goes on without their samples.
    const isDisturbed = this.now === this.stoppedAt || this.now === this.restartedAt;
    if (this.simulated && !finishing && !isDisturbed) checkOrder(actor, this.now);
  }

  private stop(drain: boolean): void {
    this.stopped = true;
    this.stoppedAt = this.now;
    if (!drain) this.halted = true;
    for (const actor of this.actors) {
      const isRestarting = actor.paused || actor.threw || actor.restartedAt === this.now;
      actor.mayBeDown = actor.isSource && isRestarting;
      // An inbox is only closed, and what it holds is still handled.
      if (actor.isSource && actor.trigger.kind !== 'onNotified') actor.completed = true;
    }
  }
}
