import { RuntimeError } from '@hsdk/diagnostics';
import { schemeOf } from '@hsdk/graph/backend';
import { importDefaultFunction } from '../lifecycle/add-on.ts';
import type { OpenTransport, Transport, TransportSpec } from './transport.ts';

const published = ['ipc', 'nats'];

function advice(scheme: string): string {
  return published.includes(scheme)
    ? `run \`npm install @hsdk/${scheme}\` (with vendor/hsdk, \`npx hsdk add ${scheme}\`), import { ${scheme} } from it, and pass { transports: [${scheme}()] }`
    : `hsdk has transports for ${published.join(' and ')}; pass your own as { transports: [{ scheme, url }] }`;
}

/** Builds the transport for a topic, or throws `TOPIC_TRANSPORT_UNAVAILABLE`. */
export async function loadTransport(
  uri: string,
  specs: readonly TransportSpec[],
): Promise<Transport> {
  const token = 'TOPIC_TRANSPORT_UNAVAILABLE';
  const scheme = schemeOf(uri);
  const spec = specs.find((it) => it.scheme === scheme);
  if (spec === undefined) {
    throw new RuntimeError('NotFound', `nothing carries ${uri}; ${advice(scheme)}`, { token });
  }
  try {
    return (await importDefaultFunction<OpenTransport>(spec.url))(spec.options);
  } catch (cause) {
    const message = `the transport for ${uri} cannot be built: ${(cause as Error)?.message}`;
    throw new RuntimeError('InvalidArgument', message, { token, cause });
  }
}
