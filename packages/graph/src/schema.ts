import { describeValue } from '@hsdk/diagnostics';
import type { StandardSchemaV1 } from '@standard-schema/spec';

/** A schema's result: the value it gives, or what is wrong. */
export type SchemaResult = { readonly value: unknown } | { readonly problem: string };

/** Whether a value is a Standard Schema, such as one from zod or valibot. */
export function isSchema(value: unknown): value is StandardSchemaV1 {
  return typeof (value as StandardSchemaV1 | undefined)?.['~standard']?.validate === 'function';
}

/** Runs a schema, which must answer at once. */
export function validate(schema: StandardSchemaV1, value: unknown): SchemaResult {
  let result: ReturnType<StandardSchemaV1['~standard']['validate']>;
  try {
    result = schema['~standard'].validate(value);
  } catch (error) {
    return { problem: `its schema threw ${error instanceof Error ? error : describeValue(error)}` };
  }
  if (result instanceof Promise) {
    result.catch(() => {});
    // zod also answers with a promise when a check throws.
    return { problem: 'its schema threw or is asynchronous; use one that answers at once' };
  }
  return result.issues ? { problem: result.issues.map(describeIssue).join('; ') } : result;
}

function describeIssue({ path, message }: StandardSchemaV1.Issue): string {
  const keys = Array.from(path ?? [], (part) => String(typeof part === 'object' ? part.key : part));
  return keys.length === 0 ? message : `${keys.join('.')}: ${message}`;
}
