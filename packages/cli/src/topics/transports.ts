import type { TransportSpec } from '@hsdk/runtime';
import { loadAddOn } from '../add-ons.ts';

const schemes = ['ipc', 'nats'];

/** Loads the transports that these topics need. Each takes its settings from the environment. */
export async function transportsFor(uris: readonly string[]): Promise<TransportSpec[]> {
  const specs: TransportSpec[] = [];
  for (const scheme of schemes) {
    const uri = uris.find((it) => it.startsWith(`${scheme}:`));
    if (uri === undefined) continue;
    const addOn = await loadAddOn<Record<string, () => TransportSpec>>(`@hsdk/${scheme}`, uri);
    specs.push(addOn[scheme]());
  }
  return specs;
}
