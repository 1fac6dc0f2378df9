import { threadId } from 'node:worker_threads';
import { describeValue } from '@hsdk/diagnostics';
import { check } from '../dds/faults.ts';

const FULL_NAME = /^(\/[A-Za-z_]\w*)+$/;
/** What ROS allows, so that its prefixes fit in a DDS name. */
const MAX_LENGTH = 247;
const RULE = `use letters, digits and _, with / between parts that begin with no digit, and at most ${MAX_LENGTH} in all`;

function isValid(name: string): boolean {
  return name.length <= MAX_LENGTH && FULL_NAME.test(name);
}

/** A node's name with its namespace, as `/rover/brain`. */
export function fullNodeName(name: unknown): string {
  if (name === undefined) return `/hsdk_${process.pid}${threadId ? `_${threadId}` : ''}`;
  const full = typeof name === 'string' ? name.replace(/^\/?/, '/') : '';
  if (isValid(full)) return full;
  throw check.error(`${describeValue(name)} cannot name a ROS node; ${RULE}`);
}

/** A node's namespace, as ROS writes it, and its own name. */
export function splitNodeName(full: string): [namespace: string, name: string] {
  const at = full.lastIndexOf('/');
  return [full.slice(0, at) || '/', full.slice(at + 1)];
}

/** A topic's name from the root. A relative one is in the node's namespace, and `~` is the node. */
export function fullTopicName(topic: unknown, node: string): string {
  let full = typeof topic === 'string' ? topic.replace(/^~(?=\/|$)/, node) : '';
  if (!full.startsWith('/')) full = node.slice(0, node.lastIndexOf('/') + 1) + full;
  if (isValid(full)) return full;
  throw check.error(`${describeValue(topic)} cannot name a ROS topic such as '/scan'; ${RULE}`);
}

/** `rt/scan` for `/scan`. */
export function ddsTopicName(topic: string): string {
  return `rt${topic}`;
}

/** Undefined for what is no ROS topic, such as a service's. */
export function rosTopicName(ddsName: string): string | undefined {
  return ddsName.startsWith('rt/') ? ddsName.slice(2) : undefined;
}

/** `pkg::msg::dds_::Scan_` for `pkg/msg/Scan`. */
export function ddsTypeName(type: string): string {
  return type.replace(/^(\w+)\/(\w+)\/(\w+)$/, '$1::$2::dds_::$3_');
}

/** The other way. A name that ROS did not make stays as it is. */
export function rosTypeName(ddsName: string): string {
  return ddsName.replace(/^(\w+)::(\w+)::dds_::(\w+)_$/, '$1/$2/$3');
}
