import type { Shader } from './kernel.ts';

/** A weighted sum of evenly spaced source samples, from `first` on. */
export interface Taps {
  readonly first: number;
  readonly weights: readonly number[];
}

/** What `ImageConverter.weights()` of `@hsdk/video` gives, with its normalisation. */
export interface Resampling {
  readonly from: readonly number[];
  readonly rows: readonly Taps[];
  readonly columns: readonly (Taps & { readonly channel: number; readonly constant: number })[];
  readonly step: number;
  readonly fill: number;
  readonly planes: number;
  readonly levels: { readonly mean: readonly number[]; readonly std: readonly number[] };
}

const WORKGROUP = 64;

/** One invocation makes one output sample. */
const code = /* wgsl */ `
struct Taps { first: u32, offset: u32, count: u32 }
struct Levels { bias: f32, gain: f32 }

override PITCH: u32;
override STEP: u32;
override FILL: f32;
override ROWS: u32;
override COLUMNS: u32;
override PLANE_WIDTH: u32;

@group(0) @binding(0) var<storage, read> source: array<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<f32>;
@group(0) @binding(2) var<storage, read> taps: array<Taps>;
@group(0) @binding(3) var<storage, read> weights: array<f32>;
@group(0) @binding(4) var<storage, read> levels: array<Levels>;

fn across(row: u32, column: Taps) -> f32 {
  var sum = 0.0;
  for (var i = 0u; i < column.count; i++) {
    let at = row * PITCH + column.first + i * STEP;
    sum += weights[column.offset + i] * f32(extractBits(source[at / 4], at % 4 * 8, 8));
  }
  return sum;
}

@compute @workgroup_size(${WORKGROUP})
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= COLUMNS) { return; }
  let row = taps[id.y];
  let column = taps[ROWS + id.x];
  var sum = select(0.0, FILL, row.count == 0 && column.count > 0);
  for (var i = 0u; i < row.count; i++) {
    sum += weights[row.offset + i] * across(row.first + i, column);
  }
  let at = (id.x / PLANE_WIDTH * ROWS + id.y) * PLANE_WIDTH + id.x % PLANE_WIDTH;
  result[at] = (sum + levels[id.x].bias) * levels[id.x].gain;
}
`;

/** The shader that crops, resizes, reorders and normalises by the host version's own weights. */
export function resampleShader(resampling: Resampling): Shader {
  const { from, rows, columns, step, fill, planes, levels } = resampling;
  const all = [...rows, ...columns];
  let offset = 0;
  const taps = all.flatMap(({ first, weights }) => {
    offset += weights.length;
    return [first, offset - weights.length, weights.length];
  });
  const biasesAndGains = columns.flatMap(({ channel, constant }) => [
    constant - levels.mean[channel],
    1 / levels.std[channel],
  ]);
  return {
    code,
    workgroups: [Math.ceil(columns.length / WORKGROUP), rows.length],
    constants: {
      PITCH: from[1] * from[2],
      STEP: step,
      FILL: fill,
      ROWS: rows.length,
      COLUMNS: columns.length,
      PLANE_WIDTH: columns.length / planes,
    },
    tables: [
      Uint32Array.from(taps),
      Float32Array.from(all.flatMap(({ weights }) => weights)),
      Float32Array.from(biasesAndGains),
    ],
  };
}
