import { readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'oxc-parser';

/** Every module that a file names in an import or re-export, be it static, dynamic or of a type. */
export function importsOf(file: string): string[] {
  const { program, errors } = parseSync(file, readFileSync(file, 'utf8'));
  if (errors.length > 0) throw new Error(`${file} does not parse: ${errors[0].message}`);
  const specifiers: string[] = [];
  const collect = ({ source }: { source: object | null }): void => {
    if (source !== null && 'value' in source) specifiers.push(String(source.value));
  };
  new Visitor({
    ImportDeclaration: collect,
    ImportExpression: collect,
    ExportAllDeclaration: collect,
    ExportNamedDeclaration: collect,
    TSImportType: collect,
  }).visit(program);
  return specifiers;
}
