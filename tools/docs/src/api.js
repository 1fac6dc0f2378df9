import { join, resolve } from 'node:path';
import {
  Application,
  Converter,
  DeclarationReflection,
  Logger,
  LogLevel,
  ReflectionKind,
} from 'typedoc';
import { load, MarkdownTheme, ModuleRouter } from 'typedoc-plugin-markdown';
import { undocumented } from './doc-comments.js';
import { pageOf } from './entry-points.js';
import { pagesFolder, root } from './repository.js';

/** @typedef {import('./entry-points.js').EntryPoint} EntryPoint */

/** Keeps TypeDoc's warnings: a link in a comment that leads to nothing, say. */
class Faults extends Logger {
  /** @type {string[]} */
  messages = [];

  /** @override @type {(message: string, level: LogLevel) => void} */
  log(message, level) {
    if (level >= LogLevel.Warn) this.messages.push(message);
  }
}

/** Names pages after their entry points, and anchors after their declarations. */
class EntryPointRouter extends ModuleRouter {
  /** @override @param {import('typedoc').Reflection} module */
  getIdealBaseName(module) {
    return pageOf(module.name);
  }

  /**
   * Gives anchors such as `#method-Graph.addFlow`, where the plugin would count equal headings.
   * @override @type {ModuleRouter['buildAnchors']}
   */
  buildAnchors(target) {
    if (!(target instanceof DeclarationReflection)) return;
    const [module, ...names] = target.getFullName('\n').split('\n');
    const anchor = `${ReflectionKind[target.kind].toLowerCase()}-${names.join('.')}`;
    this.anchors.set(target, anchor);
    this.fullUrls.set(target, `${pageOf(module)}.md#${anchor}`);
    for (const member of target.children ?? []) this.buildAnchors(member, target);
  }
}

/** Leaves out the sections that only repeat a signature. */
class ShortTheme extends MarkdownTheme {
  /** @override @param {Parameters<MarkdownTheme['getRenderContext']>[0]} page */
  getRenderContext(page) {
    const context = super.getRenderContext(page);
    const { partials } = context;
    partials.signatureReturns = () => '';
    partials.inheritance = () => '';
    // A bound comes with the defaults of its arguments: `PayloadType<unknown, unknown, unknown>`.
    const { referenceType } = partials;
    partials.referenceType = (type) => {
      const isUnknown = (/** @type {object} */ argument) => String(argument) === 'unknown';
      if (type.reflection && type.typeArguments?.every(isUnknown)) type.typeArguments = undefined;
      return referenceType(type);
    };
    partials.accessor = ({ getSignature }, options) =>
      getSignature ? partials.signature(getSignature, { ...options, accessor: 'get' }) : '';
    return context;
  }
}

/**
 * Names each module as a program imports it, where TypeDoc would go by its path.
 * @param {import('typedoc').ProjectReflection} project
 * @param {EntryPoint[]} entryPoints
 */
function nameModules(project, entryPoints) {
  for (const module of project.children ?? []) {
    const file = project.getSymbolIdFromReflection(module)?.fileName ?? '';
    const isOwn = (/** @type {EntryPoint} */ { types, source }) =>
      [types, source].some((path) => resolve(root, path) === resolve(file));
    module.name = entryPoints.find(isOwn)?.name ?? module.name;
  }
}

/**
 * Leaves the methods of `Operator` to its own section, where every operator would repeat them.
 * @param {import('typedoc').ProjectReflection} project
 */
function removeOperatorMethods(project) {
  const base = project.getChildByName(['@hsdk/graph', 'Operator']);
  const repeated = project
    .getReflectionsByKind(ReflectionKind.Method)
    .filter(({ parent }) => parent !== base && parent?.getChildByName(['compute']))
    .filter(({ name }) => base?.getChildByName([name]));
  for (const method of repeated) project.removeReflection(method);
}

/**
 * Writes a page for each entry point, from its built declarations.
 * @param {EntryPoint[]} entryPoints
 * @returns {Promise<string[]>} What is wrong with the doc comments.
 */
export async function writeApi(entryPoints) {
  const options = {
    plugin: [load],
    entryPoints: entryPoints.map(({ types }) => join(root, types).replaceAll('\\', '/')),
    tsconfig: join(root, 'tools/docs/tsconfig.api.json'),
    out: join(pagesFolder, 'api'),
    name: 'API',
    logLevel: 'Warn',
    readme: 'none',
    skipErrorChecking: true,
    disableGit: true,
    disableSources: true,
    excludeExternals: true,
    excludeInternal: true,
    excludeProtected: true,
    groupOrder: ['Functions', 'Classes', 'Variables', 'Constructors', 'Properties', '*'],
    sort: ['alphabetical'],
    validation: { notExported: false },
    useHTMLAnchors: true,
    theme: 'short',
    router: 'entry-point',
    hidePageHeader: true,
    hideBreadcrumbs: true,
    expandParameters: true,
    expandObjects: true,
    useHTMLEncodedBrackets: true,
    parametersFormat: 'none',
    propertiesFormat: 'table',
    typeDeclarationFormat: 'table',
    propertyMembersFormat: 'table',
    tableColumnSettings: { hideInherited: true, hideModifiers: true, hideOverrides: true },
  };
  const app = await Application.bootstrapWithPlugins(/** @type {{}} */ (options));
  const faults = new Faults();
  app.logger = faults;
  app.renderer.defineRouter('entry-point', EntryPointRouter);
  app.renderer.defineTheme('short', ShortTheme);
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    nameModules(project, entryPoints);
    removeOperatorMethods(project);
  });

  const project = await app.convert();
  if (project === undefined) return faults.messages;
  app.validate(project);
  await app.generateOutputs(project);
  return [...faults.messages, ...undocumented(project)];
}
