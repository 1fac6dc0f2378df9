// `@hsdk/graph/types`: for TypeScript, not for people. When it writes a library's declarations, it
// imports from here the inferred types that the library could not import from anywhere else.
export type * from '@hsdk/diagnostics';
export type { TensorMismatch as ReportedTensorMismatch } from '@hsdk/diagnostics';
export type * from '@hsdk/tensor';
export type { TensorMismatch } from '@hsdk/tensor';
export type { StandardSchemaV1 } from '@standard-schema/spec';
export type { BuiltOperator, Hook, OperatorBlueprint } from './operator/build.ts';
export type { Named } from './operator/members.ts';
export type { IdOf } from './payload/payload-type.ts';
export type { SchemaResult } from './schema.ts';
export type { CallSite } from './topology/call-site.ts';
export type { HandleTo, PortHandle } from './topology/handles.ts';
export type { GraphOrigin } from './topology/origin.ts';
