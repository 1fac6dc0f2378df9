import { foldStages, type PlanGraph, type StageParts, stagesOf } from '@hsdk/compile';
import { ok, type Result } from '@hsdk/diagnostics';
import type { OutputStats } from '../kernel/output-port.ts';
import type { Receipt } from '../lifecycle/supervisor.ts';
import type { Change, Operators } from './partition/partition.ts';
import type { Counts, OperatorStats } from './partition/stats.ts';

/** Shows the caller each replicated stage as one operator. Its graph is the expanded one. */
export class ReplicatedStages {
  private readonly stages: ReadonlyMap<string, StageParts>;
  /** By stage: settles when the last change that was asked for has. */
  private readonly changes = new Map<string, Promise<unknown>>();

  constructor(
    private readonly graph: PlanGraph,
    private readonly operators: Operators,
  ) {
    this.stages = stagesOf(graph);
  }

  /** Changes an operator, or every replica of a stage. If one of those fails, all keep their old values. */
  change(path: string, change: Change): Promise<Result<Receipt>> {
    const replicas = this.stages.get(path)?.replicas;
    if (replicas === undefined) {
      const id = this.graph.operators.findIndex((it) => it.path === path);
      return this.operators.change(id, change);
    }
    const apply = async (): Promise<Result<Receipt>> => {
      const results = await Promise.all(replicas.map((it) => this.operators.change(it.id, change)));
      const failure = results.find((result) => !result.ok);
      if (failure === undefined) return ok(results[0].unwrap());
      const changed = replicas.filter((_, index) => change.kind !== 'restart' && results[index].ok);
      await Promise.all(changed.map(({ id }) => this.operators.change(id, { kind: 'revert' })));
      return failure;
    };
    const done = this.changes.get(path)?.then(apply) ?? apply();
    this.changes.set(path, done);
    void done.then(() => this.changes.get(path) === done && this.changes.delete(path));
    return done;
  }

  counts(): Counts {
    const counts = this.operators.counts();
    if (this.stages.size === 0) return counts;
    const { graph, outputs: foldedIds } = foldStages(this.graph);
    const pick = <T>(list: readonly { path: string }[], read: (path: string) => T | undefined) =>
      Object.fromEntries(list.flatMap(({ path }) => (read(path) ? [[path, read(path) as T]] : [])));
    const inputs = { ...counts.inputs };
    const outputs = pick(graph.outputs, (path) => counts.outputs[path]);
    const folded = new Map<string, OperatorStats>();
    for (const [path, parts] of this.stages) {
      const { dispatch, replicas, merge } = parts;
      // A run that could not be built has no counts.
      if (![dispatch, ...replicas, merge].every((it) => counts.operators[it.path])) continue;
      folded.set(path, this.operatorStats(parts, counts));
      for (const id of [merge, ...replicas].flatMap((it) => it.inputs)) {
        delete inputs[this.graph.inputs[id].path];
      }
      for (const id of replicas.flatMap((it) => it.outputs.slice(0, -1))) {
        const { path: port } = graph.outputs[foldedIds[id] as number];
        outputs[port] = withReplica(outputs[port], counts.outputs[this.graph.outputs[id].path]);
      }
    }
    const operators = pick(graph.operators, (path) => folded.get(path) ?? counts.operators[path]);
    return { operators, inputs, outputs };
  }

  private operatorStats(parts: StageParts, { operators }: Counts): OperatorStats {
    const [dispatch, merge] = [operators[parts.dispatch.path], operators[parts.merge.path]];
    const replicas = parts.replicas.map(({ path }) => operators[path]);
    const sum = (key: 'activations' | 'failures' | 'skipped' | 'restarts'): number =>
      replicas.reduce((total, replica) => total + replica[key], 0);
    const counts = sumOwnCounts(replicas);
    const connections = replicas.flatMap(({ connected }) => connected ?? []);
    const isAny = (state: OperatorStats['state']) => replicas.some((it) => it.state === state);
    let { state, waitsFor } = merge;
    if (state === 'waiting') {
      if (isAny('paused')) state = 'paused';
      else if (isAny('busy') || dispatch.state === 'held') state = 'busy';
      waitsFor = state === 'waiting' ? dispatch.waitsFor : [];
    }
    return {
      activations: sum('activations'),
      failures: sum('failures'),
      skipped: sum('skipped'),
      missedTicks: 0,
      restarts: sum('restarts'),
      lost: dispatch.lost + (counts?.lost ?? 0),
      state,
      waitsFor,
      ...(replicas[0].params && { params: replicas[0].params }),
      ...(counts && { counts }),
      ...(connections.length > 0 && { connected: !connections.includes(false) }),
      replicas: replicas.map((it) => ({
        activations: it.activations,
        restarts: it.restarts,
        ...(it.counts && { counts: it.counts }),
        ...(it.connected !== undefined && { connected: it.connected }),
      })),
    };
  }
}

function sumOwnCounts(replicas: readonly OperatorStats[]): OperatorStats['counts'] {
  if (!replicas.some(({ counts }) => counts)) return undefined;
  const sums = new Map<string, number>();
  for (const [name, count] of replicas.flatMap(({ counts }) => Object.entries(counts ?? {})))
    sums.set(name, (sums.get(name) ?? 0) + count);
  return Object.fromEntries(sums);
}

function withReplica(stage: OutputStats, { refused, pool }: OutputStats): OutputStats {
  const { slots = 0, available = 0 } = stage.pool ?? {};
  return {
    ...stage,
    refused: stage.refused + refused,
    ...(pool && { pool: { slots: slots + pool.slots, available: available + pool.available } }),
  };
}
