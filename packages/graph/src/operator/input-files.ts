import { buildOperator, type OperatorBlueprint } from './build.ts';

/** The files that a plan's operators say they read. Only those that say so are built. */
export function inputFilesOf(
  operators: readonly { readonly blueprint: OperatorBlueprint }[],
): readonly string[] {
  return operators.flatMap(({ blueprint: { Class, args, params } }) => {
    if (Class.prototype.inputFiles === undefined) return [];
    return buildOperator({ Class, args, params }, Class.name).instance.inputFiles?.() ?? [];
  });
}
