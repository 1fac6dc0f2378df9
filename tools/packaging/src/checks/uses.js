const graphWith = (/** @type {string} */ operator, options = '') => `
  const { Graph } = await import('@hsdk/graph');
  const graph = new Graph('alone');
  graph.op(${operator}, 'it', ${options});
  return graph.view().operators.map(({ path }) => path);`;

const frame = "(await import('@hsdk/graph')).t.tensor({ dtype: 'f32', shape: [1] })";

const counting = `
  const { Contract, Graph, hz, Input, Operator, Output, onClock, SimulatedClock, t } =
    await import('@hsdk/graph');
  class Source extends Operator {
    out = new Output(t.f64);
    contract() { return new Contract().trigger(onClock({ rate: hz(10) })).completeAfter(2); }
    compute() { return this.out.emit(1.5); }
  }
  const seen = [];
  class Sink extends Operator {
    in = new Input(t.f64);
    compute() { seen.push(this.in.receiveData().unwrap()); }
  }
  const graph = new Graph('alone', { defaultClock: new SimulatedClock() });
  graph.addFlow(graph.op(Source, 'source').out, graph.op(Sink, 'sink').in);`;

const planning = `${counting}
  const plan = (await import('@hsdk/compile')).compile(graph).requireNoErrors();`;

/**
 * For each package, the body of an async function that uses it as `it`, with only what it brings
 * along, and what that function gives, as text.
 * @type {Record<string, [body: string, result: string]>}
 */
export const uses = {
  '@hsdk/diagnostics': [
    "return it.runtimeErrorMessage(it.fail('Closed', 'a').error);",
    'Closed: a',
  ],
  '@hsdk/tensor': [
    "return new it.TensorPool({ dtype: 'u8', shape: [2] }, 1).allocate().unwrap().data;",
    '0,0',
  ],
  '@hsdk/graph': [`${counting} return graph.view().flows.length;`, '1'],
  '@hsdk/compile': [
    `${planning} return plan.graph().operators.map((op) => op.path);`,
    'source,sink',
  ],
  '@hsdk/runtime': [`${planning} return [await it.run(plan), seen];`, '0,1.5,1.5'],
  '@hsdk/operators': [graphWith(`it.merge(${frame})`), 'it'],
  '@hsdk/testing': [`${counting} return (await it.runOperator(Source, {})).values.out;`, '1.5,1.5'],
  '@hsdk/inspector': [
    `${planning}
    const inspector = await it.openInspector(plan);
    const { status } = await fetch(inspector.url);
    await inspector.close();
    return status;`,
    '200',
  ],
  '@hsdk/service': [
    `${planning}
    const metrics = await it.serveMetrics(plan);
    const { status } = await fetch(metrics.url + '/healthz');
    await metrics.close();
    return status;`,
    '503',
  ],
  '@hsdk/loopback': [
    `return it.hasAddress({ url: '/a/', headers: { host: 'localhost' } }, 'a');`,
    'true',
  ],
  '@hsdk/files': [
    `const file = it.openOutput('new.txt');
    await file.write(Buffer.from('a'));
    await file.commit();
    return (await import('node:fs')).readFileSync('new.txt');`,
    'a',
  ],
  '@hsdk/csv': [
    `(await import('node:fs')).writeFileSync('log.csv', 'time_ms,"a"\\n5,"1"\\n');
    for await (const row of it.readCsvStamps({ path: 'log.csv' })) return row.stampNs;`,
    '5000000',
  ],
  '@hsdk/mcap': [
    `${planning}
    await (await import('@hsdk/runtime')).run(plan, { observers: [it.recorder('run.mcap')] });
    seen.length = 0;
    await it.replay('run.mcap', plan);
    return seen;`,
    '1.5,1.5',
  ],
  '@hsdk/ros2': [
    graphWith("it.rosSubscriber(it.rosType('std_msgs/msg/Bool'))", "{ topic: '/a' }"),
    'it',
  ],
  '@hsdk/rosmsg': [
    "const Text = it.rosType('std_msgs/msg/String'); return Text.decode(Text.encode({ data: 'a' })).data;",
    'a',
  ],
  '@hsdk/video': [
    `const gray = new Uint8Array(1);
    new it.ImageConverter({ from: { width: 1, height: 1 }, format: 'gray' })
      .convert(Uint8Array.of(9, 9, 9), gray);
    return gray;`,
    '9',
  ],
  '@hsdk/onnx': [
    graphWith(
      `it.onnxModel({ model: 'a.onnx', inputs: { x: ${frame} }, outputs: { y: ${frame} } })`,
    ),
    'it',
  ],
  '@hsdk/webgpu': [graphWith(`it.upload(${frame})`), 'it'],
  '@hsdk/ipc': [
    `const { publish, subscribe } = await import('@hsdk/runtime/topics');
    const { t } = await import('@hsdk/graph');
    const options = { transports: [it.ipc({ directory: process.cwd() })] };
    const sent = publish('ipc://a', t.u8, options).then((out) => out.send(7).then(() => out.end()));
    const seen = [];
    for await (const { data } of await subscribe('ipc://a', t.u8, options)) seen.push(data);
    await sent;
    return seen;`,
    '7',
  ],
  '@hsdk/nats': ['return typeof (await import(it.nats().url)).default;', 'function'],
  '@hsdk/devices': [
    graphWith(`it.serialSink(${frame}, { path: 'none', baudRate: 9600, encode: String })`),
    'it',
  ],
  '@hsdk/camera-imu': [
    "return (await import('@hsdk/camera-imu/command')).cameraImuCommand().options.some((option) => option.long === '--imu');",
    'true',
  ],
};
