import { describeValue } from '@hsdk/diagnostics';
import { check } from '../dds/faults.ts';

type Environment = Readonly<Record<string, string | undefined>>;

/** The highest domain whose UDP ports exist. */
const MAX_DOMAIN = 232;

/** Refuses a domain that DDS cannot have. */
export function checkDomain(domain: unknown, what: string): number {
  if (Number.isInteger(domain) && Number(domain) >= 0 && Number(domain) <= MAX_DOMAIN) {
    return Number(domain);
  }
  throw check.error(
    `${what} is ${describeValue(domain)}; use a whole number from 0 to ${MAX_DOMAIN}`,
  );
}

/** The domain that ROS would join. */
export function defaultDomain({ ROS_DOMAIN_ID: text }: Environment): number {
  if (!text) return 0;
  return checkDomain(/^\s*\d+\s*$/.test(text) ? Number(text) : text, 'ROS_DOMAIN_ID');
}

/** Cyclone asks for 1 MiB, which a camera's frame overruns. The system gives what `net.core.rmem_max` allows. */
const RECEIVE_BUFFER = '<Internal><SocketReceiveBufferSize max="32MiB"/></Internal>';
/** A writer's depth bounds its memory. With these lower, one dead subscriber would stop it for all. */
const NO_THROTTLING =
  '<Internal><Watermarks><WhcHigh>2047MiB</WhcHigh><WhcHighInit>2047MiB</WhcHighInit><WhcAdaptive>false</WhcAdaptive></Watermarks></Internal>';
const NO_MULTICAST = '<General><AllowMulticast>false</AllowMulticast></General>';
const LOOPBACK =
  '<General><Interfaces><NetworkInterface address="127.0.0.1"/></Interfaces></General>';
const NAMES_LOOPBACK = /<NetworkInterface\b[^>]*["'](lo|127\.0\.0\.1)["']/i;

function discovery(peers: readonly string[]): string {
  const bad = peers.find((it) => !/^[\w.:%[\]-]+$/.test(it));
  if (bad !== undefined) {
    throw check.error(
      `ROS_STATIC_PEERS has ${describeValue(bad)}; give addresses or host names, with ; between them`,
    );
  }
  const list = peers.map((it) => `<Peer address="${it}"/>`).join('');
  const index =
    '<ParticipantIndex>auto</ParticipantIndex><MaxAutoParticipantIndex>32</MaxAutoParticipantIndex>';
  return `<Discovery>${index}${list && `<Peers>${list}</Peers>`}</Discovery>`;
}

/** What ROS's discovery settings come to, as `rmw_cyclonedds` has it. */
function discoveryFragments(env: Environment): string[] {
  if (env.ROS_LOCALHOST_ONLY === '1') {
    // Cyclone refuses an interface that is named twice.
    const loopback = NAMES_LOOPBACK.test(env.CYCLONEDDS_URI ?? '') ? '' : LOOPBACK;
    return [loopback, NO_MULTICAST, discovery(['127.0.0.1'])];
  }
  const peers = (env.ROS_STATIC_PEERS ?? '')
    .split(';')
    .map((it) => it.trim())
    .filter(Boolean);
  const range = env.ROS_AUTOMATIC_DISCOVERY_RANGE || 'SUBNET';
  switch (range) {
    case 'SUBNET':
      return [discovery(peers)];
    case 'LOCALHOST':
      return [NO_MULTICAST, discovery(['localhost', ...peers])];
    case 'OFF':
      return [
        NO_MULTICAST,
        `<Discovery><ParticipantIndex>none</ParticipantIndex><Tag>ros_discovery_off_${process.pid}</Tag></Discovery>`,
      ];
    case 'SYSTEM_DEFAULT':
      return [];
  }
  throw check.error(
    `ROS_AUTOMATIC_DISCOVERY_RANGE is ${describeValue(range)}; use SUBNET, LOCALHOST, OFF or SYSTEM_DEFAULT`,
  );
}

/** Cyclone's configuration. Of two fragments that set one thing, the later counts. */
export function cycloneConfig(env: Environment): string {
  const fragments = [
    RECEIVE_BUFFER,
    ...discoveryFragments(env),
    env.CYCLONEDDS_URI?.trim(),
    NO_THROTTLING,
  ];
  return fragments.filter(Boolean).join(',');
}
