/** The packages that run in a browser, from the lowest. Each may import those before it. */
export const core: readonly string[] = ['diagnostics', 'tensor', 'graph', 'compile', 'runtime'];

const below = (name: string): string[] => core.slice(0, core.indexOf(name));
const addOns = ['csv', 'mcap', 'video', 'onnx', 'webgpu', 'ipc', 'nats', 'ros2', 'devices'];
const belowAddOns = [...core, 'files', 'loopback', 'operators', 'testing', 'rosmsg'];

/** For each published package, the packages that it may import. Names are without `@hsdk/`. */
export const mayImport: ReadonlyMap<string, readonly string[]> = new Map([
  ...core.map((name) => [name, below(name)] as const),
  ['files', ['diagnostics']],
  ['loopback', []],
  ['operators', below('compile')],
  ['rosmsg', below('compile')],
  ['testing', core],
  ...addOns.map((name) => [name, belowAddOns] as const),
  ['inspector', [...core, 'files', 'loopback']],
  ['service', [...core, 'files', 'loopback', 'inspector']],
  ['cli', [...belowAddOns, ...addOns, 'inspector', 'service', 'camera-imu']],
]);

/** The packages that may import `@hsdk/graph/backend`. */
export const engine: readonly string[] = ['compile', 'runtime', 'testing'];

/** The examples that may import other examples, besides the published packages. */
export const buildsOn: ReadonlyMap<string, readonly string[]> = new Map([
  ['ros2', ['example-rover']],
]);

/** The folders of `packages/runtime/src`, from the lowest. Each may import those before it. */
export const runtimeFolders: readonly string[] = [
  'time',
  'edges',
  'kernel',
  'replicas',
  'diagnose',
  'lifecycle',
  'observe',
  'replay',
  'threads',
  'topics',
  'session',
];
