import { type PayloadType, t } from '@hsdk/graph';

/** One kind of sample, as a user would send it. */
export interface Payload<Value = unknown> {
  readonly type: PayloadType;
  /** How many of these to send, as a share of a row's size. */
  readonly share: number;
  /** Whether JSON would not carry it. */
  readonly binary?: boolean;
  /** Whether it is read with `selectedSample()`, and not as a value to keep. */
  readonly isBorrowed?: boolean;
  make(index: number): Value;
  indexOf(value: Value): number;
}

const Vector = t.struct('Vector', { x: t.f64, y: t.f64, z: t.f64 });
const ranges = Array.from({ length: 360 }, (_, angle) => Math.fround(2 + Math.sin(angle)));
const labels = ['person', 'bicycle', 'car', 'traffic light'];
const boxes = Array.from({ length: 50 }, (_, at) => ({
  label: labels[at % 4],
  score: 1 / (1.1 + at),
  box: [at, 2 * at, 300 + at, 400 + at],
}));
const Detection = t.struct('Detection', {
  label: t.text(32),
  score: t.f32,
  box: t.array(t.f32, 4),
});
const detections = boxes.slice(0, 20);
const jpeg = Uint8Array.from({ length: 100_000 }, (_, at) => at * 7);

const numbered = <Value extends { index: number }>(
  type: PayloadType,
  share: number,
  make: (index: number) => Value,
): Payload<Value> => ({ type, share, make, indexOf: ({ index }) => index });

/** From 8 bytes to 100 KB. Each value is made afresh. */
const payloads = {
  float: { type: t.f64, share: 1, make: (index) => index + 0.25, indexOf: Math.floor },
  struct: numbered(t.struct('Imu', { index: t.u32, gyro: Vector, accel: Vector }), 1, (index) => ({
    index,
    gyro: { x: 0.01, y: -0.02, z: index / 7 },
    accel: { x: 0.3, y: index / 3, z: 9.81 },
  })),
  'large struct': numbered(
    t.struct('Scan', { index: t.u32, ranges: t.array(t.f32, ranges.length) }),
    1 / 8,
    (index) => ({ index, ranges }),
  ),
  message: numbered(t.message('Status'), 1, (index) => ({
    index,
    mode: 'tracking',
    battery: 0.87,
    armed: true,
  })),
  'large message': numbered(t.message('Detections'), 1 / 16, (index) => ({ index, boxes })),
  'message of bytes': {
    ...numbered(t.message('Photo'), 1 / 50, (index) => ({ index, jpeg })),
    binary: true,
  },
} satisfies Record<string, Payload>;

const twenty = numbered(
  t.struct('Detections', { index: t.u32, detections: t.list(Detection, 100) }),
  1 / 2,
  (index) => ({ index, detections }),
);

/** These have rows and targets of their own. */
const lists = {
  borrowed: { ...twenty, isBorrowed: true },
  kept: twenty,
} satisfies Record<string, Payload>;

/** The name of a payload. */
export type PayloadName = keyof typeof payloads | keyof typeof lists;

/** The payloads that a row takes unless it names others. */
export const payloadNames = Object.keys(payloads) as PayloadName[];

/** Looks a payload up. */
export function payloadNamed(name: PayloadName = 'float'): Payload {
  return { ...payloads, ...lists }[name] as Payload;
}
