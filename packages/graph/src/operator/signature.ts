import type { Contract } from '../contract/contract.ts';
import type { BuiltOperator } from './build.ts';

/** An operator's ports as text. Two builds of one operator must give the same. */
export function structureSignature({ inputs, outputs, inboxes, params }: BuiltOperator): string {
  let indices: Map<unknown, number> | undefined;
  const indexOf = (port: unknown): number => {
    indices ??= new Map(inputs.map(({ member }, index) => [member, index]));
    return indices.get(port) ?? -1;
  };
  return [
    ...inputs.map(
      ({ name, member: it }) =>
        `input ${name} ${it.type.identity} ${it.queueDepth} ${it.optional} ${it.retain}`,
    ),
    ...outputs.map(
      ({ name, member: it }) =>
        `output ${name} ${it.type.identity} ${it.maxEmitsPerCompute} ${it.rate?.hz} ` +
        `${it.onFull} [${it.forwards.map(indexOf)}]`,
    ),
    ...inboxes.map(({ name, member: it }) => `inbox ${name} ${it.capacity} ${it.onFull}`),
    ...params.map(({ name, member: it }) => `parameter ${name} ${it.mutable} ${it.sensitive}`),
  ].join('\n');
}

/** An operator's ports and valid contract as text, a line each. */
export function operatorSignature(built: BuiltOperator, contract: Contract | undefined): string {
  const structure = structureSignature(built);
  if (contract === undefined) return structure;
  const names = new Map<unknown, string>();
  for (const { name, member } of [...built.inputs, ...built.inboxes]) names.set(member, name);
  // A safe default's value is data, not structure, and may be anything at all.
  const byName = (key: string, value: unknown): unknown =>
    key === 'value' ? undefined : (names.get(value) ?? value);
  return [structure, ...contract.clauses.map((it) => JSON.stringify(it, byName))].join('\n');
}
