/** Bounds the schema of objects whose keys are data, such as ids. */
const MAX_FIELDS = 1000;

/** What has been seen at one place in the values. */
interface Shape {
  scalar?: string;
  fields?: Map<string, Shape>;
  items?: Shape;
}

/** Infers a JSON Schema from values. It has one type for each place, since viewers take no unions. */
export class SchemaFinder {
  /** Rises whenever the schema may have changed. */
  revision = 0;
  private readonly root: Shape = { fields: new Map() };
  private fieldCount = 0;

  get text(): string {
    return JSON.stringify(schemaOf(this.root));
  }

  /** Takes a value that JSON can hold, and changes it where a viewer could not read it by the schema. */
  add(value: unknown, shape: Shape = this.root): void {
    if (Array.isArray(value)) {
      shape.items ??= {};
      for (let index = 0; index < value.length; index++) {
        this.add(value[index], shape.items);
      }
      if (shape.items.fields) fillGaps(value);
    } else if (typeof value === 'object' && value !== null) {
      this.addFields(value as Record<string, unknown>, shape);
    } else if (value !== null && value !== undefined) {
      if (shape.scalar === typeof value || shape.scalar === 'number') return;
      if (shape.scalar !== undefined && typeof value !== 'number') return;
      shape.scalar = typeof value;
      this.revision++;
    }
  }

  private addFields(record: Record<string, unknown>, shape: Shape): void {
    shape.fields ??= new Map();
    for (const key in record) {
      let field = shape.fields.get(key);
      if (field === undefined) {
        if (this.fieldCount === MAX_FIELDS) continue;
        this.fieldCount++;
        field = {};
        shape.fields.set(key, field);
      }
      this.add(record[key], field);
    }
  }
}

/** Lichtblick fails on a null where its schema has an array's objects. */
function fillGaps(items: unknown[]): void {
  for (let index = 0; index < items.length; index++) items[index] ??= {};
}

function schemaOf({ scalar, fields, items }: Shape): object | undefined {
  if (fields) {
    const properties = Array.from(fields, ([key, field]) => [key, schemaOf(field)]);
    return { type: 'object', properties: Object.fromEntries(properties) };
  }
  const itemSchema = items && schemaOf(items);
  if (itemSchema) return { type: 'array', items: itemSchema };
  return scalar === undefined ? undefined : { type: scalar };
}
