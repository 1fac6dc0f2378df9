// A library's declarations spell out its inferred types, and can only import them from an entry point.
import { basename, dirname, join, relative } from 'node:path';
import ts from '@typescript/typescript6';

/** @typedef {Pick<import('../workspace.js').Member, 'name' | 'folder' | 'exports'>} Member */

/** A type that only these offer cannot be imported by a library that keeps to the manual. */
const forHsdkItself = /\/backend$/;

/**
 * pnpm lets a library import only what it depends on. Each depends on the first package, and one
 * that deals in plans or runs on the others.
 */
const base = [
  '@hsdk/graph',
  '@hsdk/graph/types',
  '@hsdk/compile',
  '@hsdk/runtime',
  '@hsdk/runtime/topics',
];

/** @param {Member[]} members */
function entryPoints(members) {
  return members.flatMap(({ name, folder, exports = {} }) =>
    Object.entries(exports).map(([path, target]) => {
      const { types } = /** @type {{ types: string }} */ (target);
      return { owner: name, specifier: name + path.slice(1), file: join(folder, types) };
    }),
  );
}

/**
 * The name by which a piece of a declaration refers to another declaration.
 * @param {ts.Node} node
 */
function referenceIn(node) {
  if (ts.isTypeReferenceNode(node)) return node.typeName;
  if (ts.isImportTypeNode(node)) return node.qualifier;
  if (ts.isTypeQueryNode(node)) return node.exprName;
  return ts.isExpressionWithTypeArguments(node) ? node.expression : undefined;
}

/** @param {ts.ClassElement | ts.TypeElement} member */
function isHidden(member) {
  const isBrand = /^\[(?!Symbol\.)/.test(member.name?.getText() ?? '');
  return (
    isBrand ||
    (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0 ||
    ts.getJSDocTags(member).some((tag) => tag.tagName.text === 'internal')
  );
}

/**
 * Whether no value of a user's gets its type from here: a hidden member, a constructor, the test of
 * a conditional type, or the type parameters that a class gives to its base.
 * @param {ts.Node} node
 */
function isNeverInferred(node) {
  const { parent } = node;
  if (ts.isConditionalTypeNode(parent)) return node === parent.extendsType;
  if (ts.isExpressionWithTypeArguments(parent)) return ts.isClassDeclaration(parent.parent.parent);
  if (ts.isTypeParameterDeclaration(node))
    return (
      ts.isClassDeclaration(parent) &&
      (ts.getCombinedModifierFlags(parent) & ts.ModifierFlags.Abstract) !== 0
    );
  if (ts.isConstructorDeclaration(node)) return true;
  return (ts.isClassElement(node) || ts.isTypeElement(node)) && isHidden(node);
}

/**
 * Finds each type that a public signature leads to, and that its user could not import.
 * @param {Member[]} members Built packages.
 * @returns {string[]}
 */
function unnameableTypes(members) {
  const entries = entryPoints(members).filter((it) => !forHsdkItself.test(it.specifier));
  const files = entries.map(({ file }) => file);
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  /** @param {ts.Symbol} symbol */
  const original = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  /** @param {ts.SourceFile | undefined} file */
  const exportsOf = (file) => {
    const module = file && checker.getSymbolAtLocation(file);
    return module ? checker.getExportsOfModule(module).map(original) : [];
  };
  /** @param {string} specifier */
  const offeredBy = (specifier) =>
    entries
      .filter((entry) => entry.specifier === specifier)
      .flatMap(({ file }) => exportsOf(program.getSourceFile(file)));

  return entries.flatMap(({ owner, specifier }) => {
    const nameable = new Set([specifier, owner, ...base].flatMap(offeredBy));
    /** @type {(symbol: ts.Symbol) => boolean} It may be in a namespace that is. */
    const isNameable = (symbol) =>
      nameable.has(symbol) ||
      [...nameable].some(
        (it) => it.flags & ts.SymbolFlags.Module && it.exports?.get(symbol.escapedName) === symbol,
      );
    const reached = new Set(offeredBy(specifier));
    /** @type {Set<string>} */
    const problems = new Set();
    /** @param {ts.Node} node */
    const visit = (node) => {
      if (isNeverInferred(node)) return;
      ts.forEachChild(node, visit);
      const name = referenceIn(node);
      const found = name && checker.getSymbolAtLocation(name);
      const symbol = found && original(found);
      const file = symbol?.declarations?.[0]?.getSourceFile();
      if (!symbol || !file || !ts.isExternalModule(file)) return;
      if (symbol.flags & ts.SymbolFlags.TypeParameter) return;
      // Of a base, a value or a `keyof`, only the members are inferred. An alias that its file
      // keeps to itself is written out.
      const needsNoName =
        ts.isExpressionWithTypeArguments(node) ||
        ts.isTypeQueryNode(node) ||
        (ts.isTypeOperatorNode(node.parent) &&
          node.parent.operator === ts.SyntaxKind.KeyOfKeyword) ||
        (symbol.flags & ts.SymbolFlags.TypeAlias && !exportsOf(file).includes(symbol));
      if (needsNoName || isNameable(symbol)) {
        reached.add(symbol);
      } else {
        problems.add(
          `${specifier} does not export ${symbol.name}, used in ${relative('.', node.getSourceFile().fileName)}`,
        );
      }
    };
    for (const { declarations = [] } of reached) {
      declarations
        .filter((it) => !it.getSourceFile().fileName.includes('/node_modules/'))
        .forEach(visit);
    }
    return [...problems];
  });
}

/**
 * Throws unless a user can import each type that the SDK's packages lead to.
 * @param {Member[]} members Built packages. Examples are passed over.
 */
export function checkNameable(members) {
  const problems = unnameableTypes(
    members.filter((it) => basename(dirname(it.folder)) !== 'examples'),
  );
  if (problems.length > 0) throw new Error(problems.join('\n'));
}
