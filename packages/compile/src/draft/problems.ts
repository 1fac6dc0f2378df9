import {
  createDiagnostic,
  type Diagnostic,
  type DiagnosticSource,
  type Token,
} from '@hsdk/diagnostics';
import type { CallSite } from '@hsdk/graph/backend';
import { FlowNode, InputNode, OperatorNode, OutputNode } from './nodes.ts';

/** What a problem is about: a part of the graph, or a graph as a whole. */
export type Subject =
  OperatorNode | InputNode | OutputNode | FlowNode | { readonly site: CallSite };

/** What was needed, and what was there. Unlike the message, these are part of the plan's JSON. */
export type Shortfall = Pick<Diagnostic, 'required' | 'provided'>;

interface Place {
  readonly source: DiagnosticSource;
  readonly related?: DiagnosticSource;
  readonly operatorPath?: string;
  readonly port?: string;
  readonly site: CallSite;
}

function locate(subject: Subject): Place {
  if (subject instanceof OperatorNode) {
    const { id, path, view } = subject;
    return { source: { operator: id }, operatorPath: path, site: view.site };
  }
  if (subject instanceof InputNode || subject instanceof OutputNode) {
    const owner = locate(subject.operator);
    const direction = subject instanceof InputNode ? 'input' : 'output';
    return { ...owner, source: { ...owner.source, [direction]: subject.id }, port: subject.name };
  }
  if (subject instanceof FlowNode) {
    const end = locate(subject.to);
    const source = { ...end.source, flow: subject.id };
    return { ...end, source, related: locate(subject.from).source, site: subject.view.site };
  }
  return { source: {}, site: subject.site };
}

function compareDiagnostics(a: Diagnostic, b: Diagnostic): number {
  const by = (key: keyof DiagnosticSource): number => (a.source[key] ?? -1) - (b.source[key] ?? -1);
  return by('operator') || by('output') || by('input') || a.id - b.id;
}

/** The diagnostics of one compile. */
export class Problems {
  private readonly found: Diagnostic[] = [];

  get count(): number {
    return this.found.length;
  }

  report(token: Token, subject: Subject, message: string, shortfall: Shortfall = {}): void {
    const { source, related, operatorPath, port, site } = locate(subject);
    const detail = { message, operatorPath, port, location: site.location };
    this.found.push(createDiagnostic(token, { ...shortfall, source, related, detail }));
  }

  /** By operator, then port, then token. Passes go by id, so ties are canonical too. */
  sorted(): Diagnostic[] {
    return this.found.toSorted(compareDiagnostics);
  }
}
