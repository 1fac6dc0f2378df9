import { type RosType, rosType } from '@hsdk/rosmsg';
import type { Discovery } from '../dds/discovery.ts';
import { type Entity, guidOf } from '../dds/library.ts';
import { isolatedQos } from '../dds/topic.ts';
import { Writer } from '../dds/writer.ts';
import { ddsTypeName, splitNodeName } from './names.ts';

const TOPIC = 'ros_discovery_info';
const NO_HEADER = { stamp: { sec: 0, nanosec: 0 }, frame_id: '' };

/** One of our readers or writers. */
export interface NodeEndpoint {
  readonly node: string;
  readonly side: 'reader' | 'writer';
  readonly entity: Entity;
}

/** `rmw_dds_common`'s message. An id has 24 bytes up to Humble, and 16 since. */
function infoType(idBytes: number): RosType {
  return rosType(
    'rmw_dds_common/msg/ParticipantEntitiesInfo',
    `Gid gid
     NodeEntitiesInfo[] node_entities_info_seq
     ===
     MSG: rmw_dds_common/Gid
     char[${idBytes}] data
     ===
     MSG: rmw_dds_common/NodeEntitiesInfo
     string<=256 node_namespace
     string<=256 node_name
     Gid[] reader_gid_seq
     Gid[] writer_gid_seq`,
  );
}

/** Without `ROS_DISTRO`, the robot's own nodes tell: Humble's give no type hash. */
function isHumble(publications: Discovery): boolean {
  const distro = process.env.ROS_DISTRO;
  if (distro) return ['foxy', 'galactic', 'humble'].includes(distro);
  return publications.endpoints().some(({ topic, hash }) => topic === TOPIC && !hash);
}

/** Says which nodes a participant has and what is theirs, which is all that `ros2 node` goes by. */
export class Announcer {
  private readonly members = new Map<NodeEndpoint, Uint8Array>();
  private writer: Writer | undefined;
  private type: RosType | undefined;
  private idBytes = 16;

  constructor(
    private readonly participant: Entity,
    private readonly publications: Discovery,
  ) {}

  /** Call it once peers have had time to be discovered, since they decide the message's layout. */
  async start(): Promise<void> {
    const isOld = isHumble(this.publications);
    this.idBytes = isOld ? 24 : 16;
    this.type = infoType(this.idBytes);
    const userData = isOld ? '' : `typehash=${this.type.hash};`;
    const qos = {
      ...isolatedQos(userData),
      isReliable: true,
      isDurable: true,
      partition: undefined,
    };
    this.writer = await Writer.open(this.participant, TOPIC, ddsTypeName(this.type.name), qos);
    this.announce();
  }

  /** Announces an endpoint, and gives the function that withdraws it. */
  add(member: NodeEndpoint): () => void {
    this.members.set(member, guidOf(member.entity));
    this.announce();
    return () => {
      this.members.delete(member);
      this.announce();
    };
  }

  private announce(): void {
    const { writer, type } = this;
    if (writer === undefined || type === undefined) return;
    const idOf = (guid: Uint8Array): object => ({ data: Buffer.concat([guid], this.idBytes) });
    const members = [...this.members];
    const nodes = [...new Set(members.map(([{ node }]) => node))].map((node) => {
      const idsOf = (side: NodeEndpoint['side']): object[] =>
        members
          .filter(([it]) => it.node === node && it.side === side)
          .map(([, guid]) => idOf(guid));
      const [node_namespace, node_name] = splitNodeName(node);
      return {
        node_namespace,
        node_name,
        reader_gid_seq: idsOf('reader'),
        writer_gid_seq: idsOf('writer'),
      };
    });
    const info = { gid: idOf(guidOf(this.participant)), node_entities_info_seq: nodes };
    type.ros.write(writer.begin(), info, NO_HEADER);
    void writer.send();
  }
}
