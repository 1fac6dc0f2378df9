import { limits } from '../limits.ts';
import type { OperatorClass } from '../operator/operator.ts';
import { checkOptions } from '../options.ts';
import type { PayloadType } from '../payload/payload-type.ts';
import { check } from '../ports/checks.ts';
import type { Rate } from '../time/units.ts';
import type { CallSite } from '../topology/call-site.ts';
import type { Scope } from '../topology/scope.ts';
import { checkTopicGroup, checkTopicPayload, checkTopicUri } from './address.ts';
import { type EndpointSpec, TopicExport, TopicImport } from './endpoints.ts';

/** Options of `importTopic`. */
export interface ImportOptions {
  /** Names the endpoint, and with the graph's name, the place that a producer keeps for it. */
  readonly name?: string;
  /** How often samples come, from which the compiler sizes the queues downstream. */
  readonly rate?: Rate;
  /** Shares a blocking NATS topic among the imports that give this name: each sample goes to one. */
  readonly group?: string;
}

/** Options of `exportTopic`. */
export interface ExportOptions {
  /** Names the endpoint. */
  readonly name?: string;
  /** How many subscribers a blocking topic waits for before its first sample; 1 unless given. */
  readonly subscribers?: number;
}

const sides = {
  import: { Class: TopicImport, port: 'out', known: ['name', 'rate', 'group'] },
  export: { Class: TopicExport, port: 'in', known: ['name', 'subscribers'] },
} as const;

/** Adds an endpoint's operator, and gives the handle of its one port. */
export function addEndpoint(
  scope: Scope,
  direction: keyof typeof sides,
  uri: string,
  type: PayloadType,
  options: ImportOptions & ExportOptions,
  site: CallSite,
): unknown {
  const { Class, port, known } = sides[direction];
  checkTopicUri(uri);
  checkTopicPayload(uri, type, direction === 'import');
  checkOptions(`${direction}Topic()`, options, known);
  const { name = freeName(scope, `${direction}-${uri}`), rate, subscribers, group } = options;
  checkTopicGroup(uri, group);
  if (subscribers !== undefined) check.integer('subscribers', subscribers, 1, limits.queueDepth);
  const isNamed = options.name !== undefined;
  const spec: EndpointSpec = { uri, type, isNamed, rate, subscribers, group };
  return Reflect.get(scope.addOperator(Class as OperatorClass, name, [spec], site), port);
}

function freeName(scope: Scope, text: string): string {
  const stem = text.replace(/\W+/g, '-').slice(0, limits.nameLength - 8);
  let name = stem;
  for (let count = 2; scope.children.has(name); count++) name = `${stem}-${count}`;
  return name;
}
