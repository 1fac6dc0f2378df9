import rosmsg from '@foxglove/rosmsg';
import common from '@foxglove/rosmsg-msgs-common';
import { MessageReader, MessageWriter } from '@foxglove/rosmsg2-serialization';
import { decodePayload, encodePayload } from '@hsdk/graph/codec';
import { rosImage, rosPointCloud, rosType } from '@hsdk/rosmsg';
import { commonDefinition } from '@hsdk/rosmsg/backend';
import { expect, it } from 'vitest';

const Twist = rosType('geometry_msgs/msg/Twist');
const Scan = rosType('sensor_msgs/msg/LaserScan');

const ALL = `std_msgs/Header header
uint8 LIMIT=3 # a constant
bool on true
int8 a -1
uint16[] b [1, 2]
int64 c -9007199254740993
float32 d 0.1
string<=4 e "a#b" # a remark
string[<=2] f ["x,y", 'z']
float64[2] g
uint64[] none
Part[] parts
std_msgs/Empty empty
int16 last 7
===
MSG: my_msgs/Part
byte tag
geometry_msgs/Quaternion turn`;

it('fills in the defaults of a definition', () => {
  expect(rosType('my_msgs/msg/All', ALL).create({ parts: [{}] })).toEqual({
    header: { stamp: { sec: 0, nanosec: 0 }, frame_id: '' },
    on: true,
    a: -1,
    b: Uint16Array.of(1, 2),
    c: -9007199254740993n,
    d: Math.fround(0.1),
    e: 'a#b',
    f: ['x,y', 'z'],
    g: new Float64Array(2),
    none: new BigUint64Array(0),
    parts: [{ tag: 0, turn: { x: 0, y: 0, z: 0, w: 1 } }],
    empty: {},
    last: 7,
  });
});

it("writes the bytes that Foxglove's writer does, from the whole definition", () => {
  const All = rosType('my_msgs/msg/All', ALL);
  const parsed = rosmsg.parse(All.definition, { ros2: true });
  for (let length = 0; length < 9; length++) {
    const fields = {
      header: { frame_id: 'f'.repeat(5 * length) },
      g: [1, 2],
      parts: [{ tag: 9 }, {}],
    };
    const bytes = All.encode(fields);
    const message = All.create(fields);
    expect(bytes).toEqual(new MessageWriter(parsed).writeMessage(message));
    expect(All.decode(bytes)).toEqual(message);
    expect(new MessageReader(parsed).readMessage(bytes).parts).toEqual(message.parts);
  }
});

it("has the common types as Foxglove's copy of Jazzy does", () => {
  const names = Object.keys(common.ros2jazzy).filter(
    (name) => commonDefinition(name) !== undefined,
  );
  expect(names.length).toBeGreaterThan(75);
  const describe = ({ name, type, isArray, arrayLength }) => [
    name,
    type
      .replace('/msg/', '/')
      .replace(/^builtin_interfaces\//, '')
      .toLowerCase()
      .replace(/^(byte|char)$/, 'uint8'),
    isArray ? arrayLength || 0 : -1,
  ];
  for (const name of names) {
    const theirs = common.ros2jazzy[name].definitions.filter((it) => !it.isConstant);
    expect(rosType(name).definitions.root.map(describe), name).toEqual(theirs.map(describe));
  }
});

it.each(['\r\n', '\r'])('reads a file with a byte order mark, whose lines end in %j', (end) => {
  const { definition } = rosType('a/msg/B', `\uFEFF# A remark${end}int32 a${end}`);
  expect(definition).toBe('# A remark\nint32 a\n');
});

it('reads a definition in IDL', () => {
  const idl =
    'module my_msgs { module msg { struct Two { sequence<float, 3> a; string<5> b; }; }; };';
  const Two = rosType('my_msgs/msg/Two', idl);
  expect(Two.definition).toBe('float32[<=3] a\nstring<=5 b\n');
  expect(Two.hash).toBe(rosType('my_msgs/Two', Two.definition).hash);
});

it('gives an IDL file the hash of its .msg file, with common types and octets', () => {
  const idl = `#include "std_msgs/msg/Header.idl"
    module a { module msg {
      typedef octet octet__2[2];
      module B_Constants { const octet OK = 0; };
      struct B { std_msgs::msg::Header header; octet level; octet__2 pair; sequence<octet> rest; };
    }; };`;
  const msg = 'std_msgs/Header header\nbyte level\nbyte[2] pair\nbyte[] rest';
  expect(rosType('a/msg/B', idl).hash).toBe(rosType('a/msg/B', msg).hash);
});

it('gives the same whole message on this thread and through an encoding', () => {
  const given = { angle_min: 0.1, ranges: [1, 2] };
  const sealed = Scan.seal(given);
  expect(sealed).toEqual(Scan.create(given));
  expect(Object.isFrozen(sealed.header.stamp)).toBe(true);
  expect(decodePayload(Scan, encodePayload(Scan, given))).toEqual(sealed);
});

it.each([
  [Twist, { linear: { xx: 1 } }, "message.linear has no field 'xx'"],
  [Twist, { linear: { x: '1' } }, 'message.linear.x is'],
  [Twist, undefined, 'not an object'],
  [Scan, { ranges: [1, null] }, 'message.ranges[1] is null, not a number'],
  [Scan, { header: { stamp: { nanosec: -1 } } }, 'not an integer from 0 to 4294967295'],
  [rosType('a/msg/B', ALL), { g: [1] }, 'has 1 elements, not 2'],
  [rosType('a/msg/B', ALL), { e: 'ééé' }, 'has 6 bytes, over its bound of 4'],
  [rosType('a/msg/B', ALL), { c: 2n ** 63n }, 'not a bigint that fits int64'],
])('refuses what a field cannot hold: %#', (type, value, text) => {
  expect(type.accepts(value)).toBe(false);
  expect(() => type.encode(value)).toThrow(text);
});

it('keeps text that is not ASCII', () => {
  const Text = rosType('std_msgs/msg/String');
  expect(Text.decode(Text.encode({ data: 'grüße\n🤖' }))).toEqual({ data: 'grüße\n🤖' });
});

it('refuses every cut of a message', () => {
  const bytes = Scan.encode({ ranges: [1, 2, 3] });
  for (let end = 0; end < bytes.length; end++) {
    expect(() => Scan.decode(bytes.subarray(0, end))).toThrow('bytes too early');
  }
});

it.each([
  [() => rosType('sensor_msgs/msg/LazerScan'), 'did you mean sensor_msgs/msg/LaserScan'],
  [() => rosType('Scan'), "write it as 'pkg/msg/Type'"],
  [() => rosType('a/msg/B', 'a/C c'), 'it uses a/C'],
  [() => rosType('a/msg/B', 'B b'), 'nested over'],
  [() => rosType('a/msg/B', 'uint8 a 300'), 'the default of a'],
  [() => rosType('a/msg/B', Buffer.from('uint8 a')), "read its file as 'utf8'"],
  [() => rosImage({ encoding: 'nv12', width: 2, height: 2 }), 'no tensor for the encoding'],
  [() => rosImage({ encoding: 'rgb8' }), 'the width of rosImage()'],
  [() => rosPointCloud({ maxPoints: 1, fields: ['x', 'x'] }), 'distinct names'],
])('refuses a type that cannot be used: %#', (make, text) => {
  expect(make).toThrow(text);
  expect(make).toThrow(expect.objectContaining({ token: 'ROS_TYPE_INVALID' }));
});

it('keeps a U+FEFF at the start of a string', () => {
  const Text = rosType('std_msgs/msg/String');
  expect(Text.decode(Text.encode({ data: '\uFEFFa' }))).toEqual({ data: '\uFEFFa' });
});
