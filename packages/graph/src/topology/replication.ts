import { limits } from '../limits.ts';
import type { BuiltOperator } from '../operator/build.ts';
import { checkOptions, OptionChecker } from '../options.ts';
import { isTensorType, type PayloadType } from '../payload/payload-type.ts';
import { refusal } from '../refusal.ts';

/** Options of `replicate`. */
export interface ReplicateOptions {
  /** How many instances run, each on a thread of its own. */
  readonly replicas: number;
  /** Makes every port an array of this length. The streams share the replicas. */
  readonly streams?: number;
}

const check = new OptionChecker('GRAPH_REPLICAS_INVALID');

/** Checks the options, and gives a frozen copy of them. */
export function readReplication(name: string, options: ReplicateOptions): ReplicateOptions {
  checkOptions('replicate()', options, ['replicas', 'streams']);
  const { replicas, streams } = options;
  check.integer(`replicas of ${name}`, replicas, 1, limits.replicas);
  if (streams !== undefined) check.integer(`streams of ${name}`, streams, 1, limits.replicas);
  return Object.freeze({ replicas, streams });
}

/** Refuses an operator whose samples cannot be shared among several instances. */
export function checkReplicable(name: string, built: BuiltOperator): void {
  const reason = whyNotReplicable(built);
  if (reason === undefined) return;
  const message = `${name} cannot be replicated: ${reason}`;
  throw refusal('NotSupported', 'GRAPH_REPLICAS_UNSUPPORTED', message);
}

/** The names that a port has on a stage: its own, or one for each stream. */
export function streamNames(port: string, streams: number | undefined): string[] {
  if (streams === undefined) return [port];
  // The streams of `inputs[image]` are named as a program writes them: `inputs.image[0]`.
  const stem = port.replace(/^(\w+)\[([a-z_$][\w$]*)\]$/i, '$1.$2');
  return Array.from({ length: streams }, (_, i) => `${stem}[${i}]`);
}

function staysOnThread(type: PayloadType): boolean {
  return type.kind === 'local' || (isTensorType(type) && type.spec.memory === 'gpu');
}

function whyNotReplicable(built: BuiltOperator): string | undefined {
  const { instance, inputs, outputs, inboxes } = built;
  if (inputs.length === 0) {
    return 'it has no input, and replicas share the samples of exactly one input; replicate the operator after it';
  }
  if (inputs.length > 1) {
    const names = inputs.map(({ name }) => name).join(', ');
    return `it has ${inputs.length} inputs (${names}), and replicas share the samples of exactly one input; join them in an operator before it`;
  }
  if (inboxes.length > 0) {
    return `what comes through its inbox '${inboxes[0].name}' has no place in the order of the input's samples; give the inbox to another operator`;
  }
  const bound = [...inputs, ...outputs].find(({ member }) => staysOnThread(member.type));
  if (bound) {
    return `its port '${bound.name}' carries ${bound.member.type.name}, which cannot cross threads; use a t.message or a host tensor`;
  }
  const refusing = outputs.find(({ member }) => member.onFull === 'refuse');
  if (refusing) {
    return `its output '${refusing.name}' has onFull: 'refuse', and a replica cannot know of a full receiver; use a flow with queuePolicy: 'dropOldest'`;
  }
  if (Reflect.get(instance.constructor, 'callerThreadOnly') === true) {
    return "it works on the caller's own objects, of which each replica would have only a copy; add it with op()";
  }
  if (Reflect.get(instance.constructor, 'writesFiles') === true) {
    return 'every replica would write the same file; add it with op()';
  }
  return undefined;
}
