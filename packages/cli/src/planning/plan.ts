import type { ExecutionPlan, PlanGraph } from '@hsdk/compile';
import { countOf, formatBytes } from '@hsdk/diagnostics';
import { exitCodes } from '../failure/command-error.ts';
import type { PipelineFlags } from '../flags.ts';
import { compilePipeline, logProblems } from '../pipeline/load.ts';
import { exitOnceFlushed, printResult, reserveStdout } from '../terminal/streams.ts';
import { formatTables, type Table } from '../terminal/table.ts';
import { carriers, describeSpareSlots } from './carriers.ts';
import { describeDepth, describeGraph, describeTrigger } from './wording.ts';

function operatorTable(graph: PlanGraph): Table {
  const rows = graph.operators.map((operator) => [
    operator.id + 1,
    operator.path,
    operator.className,
    operator.replicas
      ? countOf(operator.replicas, 'replica')
      : graph.partitions[operator.partition].name,
    describeTrigger(operator, graph),
  ]);
  return { headings: ['order', 'operator', 'class', 'thread', 'runs'], rows };
}

function queueTable({ inputs, outputs, flows }: PlanGraph): Table {
  const rows = inputs.map((input) => {
    const flow = input.flow === null ? undefined : flows[input.flow];
    const from = flow ? outputs[flow.output].path : '';
    const notes = [flow?.policy === 'dropOldest' && 'dropOldest', flow?.feedback && 'feedback'];
    const carried = [flow?.carry, ...notes].filter(Boolean).join(', ');
    const pacing = flow ? `${flow.pacing}${flow.lossless ? ', lossless' : ''}` : '';
    return [input.path, from, carried, pacing, input.depth, describeDepth(input)];
  });
  return { headings: ['input', 'from', 'carried by', 'pacing', 'depth', 'why'], rows };
}

function poolTable({ outputs }: PlanGraph): Table {
  const rows = outputs.flatMap(({ path, pool }) =>
    pool
      ? [[path, pool.slots, formatBytes(pool.slotBytes), formatBytes(pool.slots * pool.slotBytes)]]
      : [],
  );
  return { headings: ['tensor pool', 'slots', 'each', 'at most'], rows };
}

async function topicTable(graph: PlanGraph): Promise<Table> {
  const { endpoints = [] } = graph;
  const carrierOf = await carriers(graph);
  const rows = endpoints.map((it) => [
    it.name,
    it.direction,
    it.uri,
    it.group === undefined ? it.policy : `${it.policy}, group ${it.group}`,
    it.payload.identity,
    carrierOf(it),
  ]);
  return { headings: ['endpoint', 'direction', 'topic', 'policy', 'payload', 'carried by'], rows };
}

function parameterTable({ operators }: PlanGraph): Table {
  const rows = operators.flatMap(({ path, params }) =>
    params.map(({ name, value, sensitive, description }) => [
      `${path}.${name}`,
      sensitive ? '(hidden)' : (value ?? '(not set)'),
      description ?? '',
    ]),
  );
  return { headings: ['parameter', 'value', 'meaning'], rows };
}

function describeMemory({ memoryBytes, outputs }: PlanGraph): string {
  const hasHostPool = outputs.some(({ pool }) => pool && pool.memory === undefined);
  const note =
    ' at most, with every queue full; a slot on the host is resident only once it is used';
  return formatBytes(memoryBytes) + (hasHostPool ? note : '');
}

async function formatPlan(plan: ExecutionPlan): Promise<string> {
  const graph = plan.graph();
  const tables = [operatorTable, queueTable, poolTable, topicTable, parameterTable];
  return [
    describeGraph(graph),
    ...(await formatTables(await Promise.all(tables.map((table) => table(graph))))),
    `memory  ${describeMemory(graph)}${await describeSpareSlots(graph)}\ndigest  ${plan.digest()}`,
  ].join('\n\n');
}

/** Prints what the compiler decided. Under `--json` that is the canonical text, which `diff` reads. */
export async function showPlan(file: string, flags: PipelineFlags): Promise<void> {
  reserveStdout();
  const plan = await compilePipeline(file, flags);
  logProblems(plan);
  printResult(flags.json ? plan.json() : await formatPlan(plan));
  if (!plan.ok()) process.exitCode = exitCodes.failed;
  await exitOnceFlushed();
}
