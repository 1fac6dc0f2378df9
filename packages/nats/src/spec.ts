import type { TransportSpec } from '@hsdk/runtime';

/** Options of {@link nats}. Each that is not given comes from the environment variable named. */
export interface NatsOptions {
  /** `NATS_USER`. */
  readonly user?: string;
  /** `NATS_PASSWORD`. */
  readonly password?: string;
  /** `NATS_TOKEN`. */
  readonly token?: string;
  /** The path of a `.creds` file: `NATS_CREDS`. */
  readonly credsFile?: string;
  /** The path of the certificate that vouches for the server: `NATS_CA`. */
  readonly caFile?: string;
  /** The path of the client's certificate: `NATS_CERT`. */
  readonly certFile?: string;
  /** The path of that certificate's key: `NATS_KEY`. */
  readonly keyFile?: string;
  /** Refuses a server that offers no TLS, as giving any of the last three does: `NATS_TLS=1`. */
  readonly tls?: boolean;
  /** The JetStream domain that holds blocking topics, such as a leaf node's hub: `NATS_JS_DOMAIN`. */
  readonly domain?: string;
  /** On how many servers of a cluster a blocking topic's stream is kept: `NATS_REPLICAS`. */
  readonly replicas?: number;
}

/** Carries `nats://host/subject` topics. List it in the option `transports`. */
export function nats(options: NatsOptions = {}): TransportSpec {
  return { scheme: 'nats', url: new URL('./transport.js', import.meta.url).href, options };
}
