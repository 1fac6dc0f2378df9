import { DeclarationReflection, ReflectionKind } from 'typedoc';

/**
 * The members of a class, an interface, or an object that has a name of its own. An object type
 * that is written out inside a union or a member is described by the comment on that.
 * A member whose key is a symbol only brands its type.
 * @param {DeclarationReflection} declaration
 */
function membersOf({ children = [], type }) {
  const parts = type?.type === 'intersection' ? type.types : [type];
  return [
    ...children,
    ...parts.flatMap((part) => (part?.type === 'reflection' && part.declaration.children) || []),
  ].filter((member) => !member.kindOf(ReflectionKind.Constructor) && !member.name.startsWith('['));
}

/** @param {DeclarationReflection} declaration */
function isDocumented(declaration) {
  const { type } = declaration;
  const ofType = type?.type === 'reflection' ? (type.declaration.signatures ?? []) : [];
  return [declaration, ...declaration.getAllSignatures(), ...ofType].some((part) =>
    part.hasComment(),
  );
}

/**
 * @param {import('typedoc').ProjectReflection} project
 * @returns {string[]} A message for each exported name or member that has no doc comment.
 */
export function undocumented(project) {
  const exported = (project.children ?? [])
    .flatMap((module) => module.children ?? [])
    .filter((child) => child instanceof DeclarationReflection && !child.isReference());
  return exported.flatMap((owner) =>
    [owner, ...membersOf(owner)]
      .filter((declaration) => !isDocumented(declaration))
      .map((declaration) => {
        const name = declaration === owner ? owner.name : `${owner.name}.${declaration.name}`;
        const place = project.getSymbolIdFromReflection(declaration);
        return `${name} has no doc comment, in ${place?.packageName}/${place?.packagePath}`;
      }),
  );
}
