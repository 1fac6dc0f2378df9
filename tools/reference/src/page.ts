import type { Phase, TokenInfo } from '@hsdk/diagnostics';

const introduction = `# Diagnostic tokens

<!-- Generated from the packages' tokens by \`npm run reference\`. Do not edit. -->

A token names one cause of a refusal, failure or warning. Its name and id never change, so programs
may branch on them. A warning never changes an outcome. The severity shown is the default; a record
carries its own in \`severity\`. An [add-on](add-ons.md) can define more.
`;

const sections: Record<Phase, string> = {
  compose: `## Composing

The call at fault throws a \`RuntimeError\` with this \`token\`, and leaves the graph unchanged.`,
  compile: `## Compiling

\`plan.diagnostics()\` lists every problem found. Any error rejects the plan.`,
  run: `## Running

\`session.diagnostics()\` lists the records of a run. Any error ends it as \`'failed'\`.`,
};

/** Keeps a text inside its table cell, and keeps `<` outside code from opening a tag. */
function cell(text: string): string {
  return text
    .replace(/`[^`]*`|</g, (part) => (part === '<' ? '&lt;' : part))
    .replaceAll('|', '\\|');
}

function row({ id, token, severity, meaning, remedy }: TokenInfo): string {
  return `| ${id} | \`${token}\` | ${severity} | ${cell(meaning)} | ${cell(remedy)} |\n`;
}

/** The text of docs/reference/tokens.md. */
export function renderPage(registry: readonly TokenInfo[]): string {
  const header = '| Id | Token | Severity | Meaning | Remedy |\n|---|---|---|---|---|\n';
  const tables = Object.entries(sections).map(([phase, heading]) => {
    const rows = registry.filter((entry) => entry.phase === phase).map(row);
    return `${heading}\n\n${header}${rows.join('')}`;
  });
  return [introduction, ...tables].join('\n');
}
