import { parseRos2msg, type TypeFields } from '@hsdk/rosmsg/backend';

/** A message that ROS derives from a service or an action, as that one's name and the rest. */
const DERIVED = /^(\w+\/(srv|action)\/[A-Za-z\d]+)_\w+$/;
const PARTS: Readonly<Record<string, readonly string[]>> = {
  srv: ['Request', 'Response'],
  action: ['Goal', 'Result', 'Feedback'],
};

function section(type: string, text: string): string {
  return `\n===\nMSG: ${type}\n${text}`;
}

/**
 * For a service's events, rosbag2 stores the service's own text, with `---` between its parts. This
 * gives each part a section. It gives the text to parse, and the name of what precedes the sections.
 */
export function withServiceSections(text: string, type: string): [text: string, root: string] {
  const [, base, kind] = DERIVED.exec(type) ?? [];
  const parts = text.replace(/^(SRV|ACTION):.*$/m, '').split(/^[ \t]*---[ \t]*\r?$/m);
  if (base === undefined || parts.length !== PARTS[kind].length) return [text, type];
  // A text that names the service begins with a rule, which would end the first part at once.
  parts[0] = parts[0].replace(/^\s*==+/, '');
  return [parts.map((part, index) => section(`${base}_${PARTS[kind][index]}`, part)).join(''), ''];
}

function event(service: string): string {
  const parts = `${service}_Request[<=1] request\n${service}_Response[<=1] response`;
  return section(`${service}_Event`, `service_msgs/ServiceEventInfo info\n${parts}`);
}

/** Adds the messages that ROS generates for a service or an action, where a definition lacks them. */
export function withServiceTypes(named: TypeFields, type: string): TypeFields {
  const [, base] = DERIVED.exec(type) ?? [];
  if (base === undefined || named.has(type)) return named;
  const goal = 'unique_identifier_msgs/UUID goal_id';
  const stamp = 'builtin_interfaces/Time stamp';
  const text = [
    section(
      'service_msgs/ServiceEventInfo',
      `uint8 event_type\n${stamp}\nchar[16] client_gid\nint64 sequence_number`,
    ),
    section('unique_identifier_msgs/UUID', 'uint8[16] uuid'),
    section(`${base}_SendGoal_Request`, `${goal}\n${base}_Goal goal`),
    section(`${base}_SendGoal_Response`, `bool accepted\n${stamp}`),
    section(`${base}_GetResult_Request`, goal),
    section(`${base}_GetResult_Response`, `int8 status\n${base}_Result result`),
    section(`${base}_FeedbackMessage`, `${goal}\n${base}_Feedback feedback`),
    ...[base, `${base}_SendGoal`, `${base}_GetResult`].map(event),
  ];
  return new Map([...parseRos2msg(text.join(''), ''), ...named]);
}
