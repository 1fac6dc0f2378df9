import type { Draft } from '../draft/draft.ts';

/** Checks that each import with a `group` can hold a sample until all that it causes is done. */
export function checkGroups({ endpoints, operators, problems }: Draft): void {
  for (const { group, uri, policy, operator } of endpoints) {
    if (group === undefined || policy === 'blocking') continue;
    const message = `The import of ${uri} in the group '${group}' has no blocking flow.`;
    problems.report('ENDPOINT_GROUP_NOT_BLOCKING', operators[operator], message);
  }
}
