import type { ArrayType, FixedType, ListType, StructType, TextType } from '@hsdk/graph';
import { type ChannelKind, rosKind } from './encoding.ts';
import { fieldNames, type TypeNames } from './names.ts';

const numberNames: Record<string, string> = { u: 'uint', i: 'int', f: 'float' };

/** What ROS calls a scalar or a dtype, such as `f32`. */
export function rosNumber(kind: string): string {
  return numberNames[kind[0]] + kind.slice(1);
}

/**
 * A fixed layout as a ROS 2 message. What is no struct becomes the field `data` of a message, and so
 * does an array or a list inside another, which ROS cannot express.
 */
export function rosSchemaOf(root: FixedType, names: TypeNames): ChannelKind {
  const definitions = new Map<string, [name: string, fields: string]>();

  function messageFor(type: FixedType): string {
    let definition = definitions.get(type.identity);
    if (definition === undefined) {
      definition = [`hsdk/${names.of(type.identity, type.name)}`, ''];
      definitions.set(type.identity, definition);
      const fields = type.kind === 'struct' ? (type as StructType).fields : { data: type };
      const keys = fieldNames(Object.keys(fields));
      definition[1] = Object.values(fields)
        .map((field, index) => `${fieldType(field)} ${keys[index]}`)
        .join('\n');
    }
    return definition[0];
  }

  function fieldType(type: FixedType): string {
    if (type.kind === 'struct') return messageFor(type);
    if (type.kind === 'bool') return 'bool';
    if (type.kind === 'text') return `string<=${(type as TextType).maxBytes}`;
    if (!('element' in type)) return rosNumber(type.kind);
    const many = type as ArrayType | ListType;
    const { element } = many;
    const extent = many.kind === 'list' ? `<=${many.max}` : many.length;
    return `${'element' in element ? messageFor(element) : fieldType(element)}[${extent}]`;
  }

  messageFor(root);
  return rosKind([...definitions.values()]);
}
