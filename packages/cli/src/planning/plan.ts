import type { ExecutionPlan, PlanGraph } from '@hsdk/compile';
import type { PipelineFlags } from '../commands/pipeline-options.ts';
import { exitCodes } from '../failure/command-error.ts';
import { compilePipeline, logProblems } from '../pipeline/load.ts';
import { formatBytes } from '../terminal/quantities.ts';
import { exitOnceFlushed, printResult, reserveStdout } from '../terminal/streams.ts';
import { formatTable } from '../terminal/table.ts';
import { describeDepth, describeGraph, describeTrigger } from './wording.ts';

const { stdout } = process;

function operatorTable(graph: PlanGraph): string[] {
  const rows = graph.operators.map((operator) => [
    operator.id + 1,
    operator.path,
    operator.className,
    graph.partitions[operator.partition].name,
    describeTrigger(operator, graph),
  ]);
  return formatTable(stdout, ['order', 'operator', 'class', 'thread', 'runs'], rows);
}

function queueTable({ inputs, outputs, flows }: PlanGraph): string[] {
  const rows = inputs.map((input) => {
    const flow = input.flow === null ? undefined : flows[input.flow];
    const from = flow ? outputs[flow.output].path : '';
    const carried = flow ? `${flow.carry}${flow.policy === 'blocking' ? '' : ', dropOldest'}` : '';
    return [input.path, from, carried, input.depth, describeDepth(input)];
  });
  return formatTable(stdout, ['input', 'from', 'carried by', 'depth', 'why'], rows);
}

function poolTable({ outputs }: PlanGraph): string[] {
  const rows = outputs.flatMap(({ path, pool }) =>
    pool
      ? [[path, pool.slots, formatBytes(pool.slotBytes), formatBytes(pool.slots * pool.slotBytes)]]
      : [],
  );
  return formatTable(stdout, ['tensor pool', 'slots', 'each', 'total'], rows);
}

function topicTable({ endpoints = [] }: PlanGraph): string[] {
  const rows = endpoints.map((it) => [
    it.name,
    it.direction,
    it.uri,
    it.policy,
    it.payload.identity,
  ]);
  return formatTable(stdout, ['endpoint', 'direction', 'topic', 'policy', 'payload'], rows);
}

function parameterTable({ operators }: PlanGraph): string[] {
  const rows = operators.flatMap(({ path, params }) =>
    params.map(({ name, value, sensitive, description }) => [
      `${path}.${name}`,
      sensitive ? '(hidden)' : (value ?? '(not set)'),
      description ?? '',
    ]),
  );
  return formatTable(stdout, ['parameter', 'value', 'meaning'], rows);
}

function formatPlan(plan: ExecutionPlan): string {
  const graph = plan.graph();
  const sections = [
    [describeGraph(graph)],
    ...[operatorTable, queueTable, poolTable, topicTable, parameterTable].map((table) =>
      table(graph),
    ),
    [`memory  ${formatBytes(graph.memoryBytes)}`, `digest  ${plan.digest()}`],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n');
}

/** Prints what the compiler decided. Under `--json` that is the canonical text, which `diff` reads. */
export async function showPlan(file: string, flags: PipelineFlags): Promise<void> {
  reserveStdout();
  const plan = await compilePipeline(file, flags);
  logProblems(plan);
  printResult(flags.json ? plan.json() : formatPlan(plan));
  if (!plan.ok()) process.exitCode = exitCodes.failed;
  await exitOnceFlushed();
}
