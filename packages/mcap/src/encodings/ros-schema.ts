import type { ArrayType, FixedType, ListType, StructType, TextType } from '@hsdk/graph';
import { type ChannelKind, rosKind } from './encoding.ts';

const numberNames: Record<string, string> = { u: 'uint', i: 'int', f: 'float' };

/**
 * A fixed layout as a ROS 2 message. What is no struct becomes the field `data` of a message, and so
 * does an array or a list inside another, which ROS cannot express.
 */
export function rosSchemaOf(root: FixedType): ChannelKind {
  const definitions = new Map<string, [name: string, fields: string]>();
  const typeNames = new Set<string>();

  function messageFor(type: FixedType): string {
    let definition = definitions.get(type.identity);
    if (definition === undefined) {
      const name = identifier(type.name, typeNames, (it) => it[0].toUpperCase() + it.slice(1));
      definition = [`hsdk/${name}`, ''];
      definitions.set(type.identity, definition);
      const fields = type.kind === 'struct' ? (type as StructType).fields : { data: type };
      const taken = new Set<string>();
      definition[1] = Object.entries(fields)
        .map(([key, field]) => `${fieldType(field)} ${identifier(key, taken)}`)
        .join('\n');
    }
    return definition[0];
  }

  function fieldType(type: FixedType): string {
    if (type.kind === 'struct') return messageFor(type);
    if (type.kind === 'bool') return 'bool';
    if (type.kind === 'text') return `string<=${(type as TextType).maxBytes}`;
    if (!('element' in type)) return numberNames[type.kind[0]] + type.kind.slice(1);
    const many = type as ArrayType | ListType;
    const { element } = many;
    const extent = many.kind === 'list' ? `<=${many.max}` : many.length;
    return `${'element' in element ? messageFor(element) : fieldType(element)}[${extent}]`;
  }

  messageFor(root);
  return rosKind([...definitions.values()]);
}

/** The nearest name that a message definition allows, and that is not taken yet. */
function identifier(name: string, taken: Set<string>, style = (it: string): string => it): string {
  const words = name.match(/[A-Za-z0-9]+/g)?.join('_') ?? '';
  const base = style(/^[A-Za-z]/.test(words) ? words : `x${words}`);
  let unique = base;
  for (let count = 2; taken.has(unique); count++) unique = `${base}_${count}`;
  taken.add(unique);
  return unique;
}
