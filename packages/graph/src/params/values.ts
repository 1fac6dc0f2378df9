import { type Document, isCollection, isMap, isPair, isScalar, type Node, visit } from 'yaml';
import type { Source } from './source.ts';

/** How many values all of a document's aliases may stand for. */
const MAX_ALIASED = 200_000;

/**
 * Checks a parsed document, and gives its values. Aliases are replaced here, since the library
 * takes quadratic time over them, and bounds their number but not what they expand to.
 */
export function toValues(document: Document, source: Source): Record<string, unknown> {
  const anchors = new Map<string | undefined, Node>();
  const seen = new Set<Node>();
  let aliased = 0;
  visit(document, {
    Alias(_, alias, ancestors) {
      const target =
        anchors.get(alias.source) ??
        source.refuse(alias, "a value starts with '*' but names no anchor; put it in quotes");
      if (ancestors.includes(target)) source.refuse(alias, 'an alias stands within its own anchor');
      aliased += countValues(target);
      if (aliased > MAX_ALIASED) {
        source.refuse(alias, `its aliases expand too far, to over ${MAX_ALIASED} values`);
      }
      return target;
    },
    Value(_, node) {
      if (seen.has(node)) return visit.SKIP;
      if (node.anchor !== undefined) {
        anchors.set(node.anchor, node);
        seen.add(node);
      }
      if (isMap(node)) source.index(node);
      // Only an integer that a number would round, such as a 19-digit stamp, stays a bigint.
      if (isScalar(node) && typeof node.value === 'bigint') {
        if (Number.isSafeInteger(Number(node.value))) node.value = Number(node.value);
      }
      return undefined;
    },
  });
  try {
    return document.toJS();
  } catch {
    source.refuse(0, "a '<<' merges what is no mapping, or its aliases nest too deeply");
  }
}

function countValues(root: Node): number {
  // An array's iterator also visits what is added meanwhile.
  const values: unknown[] = [root];
  for (const value of values) {
    if (!isCollection(value)) continue;
    for (const item of value.items) values.push(isPair(item) ? item.value : item);
  }
  return values.length;
}
