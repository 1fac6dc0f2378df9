import { describeValue } from '@hsdk/diagnostics';
import { checkName } from '../names.ts';
import { refusal } from '../refusal.ts';
import type { Scope } from './scope.ts';

const token = 'GRAPH_PARTITION_INVALID';

/** Places some of a graph's children in a new partition: all of them or, if one is refused, none. */
export function addPartition(scope: Scope, name: string, handles: readonly unknown[]): void {
  const { placements } = scope;
  checkName(name, 'a partition', token);
  if (name === 'main' || [...placements.values()].includes(name)) {
    const owner = name === 'main' ? "the caller's thread" : 'another partition';
    throw refusal('DuplicateName', token, `'${name}' names ${owner}; choose another name`);
  }
  if (!Array.isArray(handles) || handles.length === 0) {
    const message = `partition '${name}' needs an array of one or more handles, not ${describeValue(handles)}`;
    throw refusal('InvalidArgument', token, message);
  }
  const children = Array.from(handles, (handle) => scope.resolve(handle).name);
  const taken = children.find((child) => placements.has(child));
  if (taken !== undefined) {
    const message = `${taken} is already in partition '${placements.get(taken)}'; list it once`;
    throw refusal('InvalidArgument', 'GRAPH_PARTITION_OVERLAP', message);
  }
  for (const child of children) placements.set(child, name);
}
