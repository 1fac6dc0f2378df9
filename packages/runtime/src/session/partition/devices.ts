import {
  createDiagnostic,
  type Diagnostic,
  describeThrown,
  RuntimeError,
  type Token,
} from '@hsdk/diagnostics';
import { type Device, TensorPool } from '@hsdk/tensor';
import { memoryNeededBy } from '../../kernel/device.ts';
import type { Node } from '../../kernel/node.ts';
import { TensorOutput } from '../../kernel/tensor-output.ts';
import { errorTokenOf, importDefaultFunction } from '../../lifecycle/add-on.ts';
import type { DeviceDriver, DeviceSpec, OpenDevice } from './device-driver.ts';

/** Loads, opens and closes one thread's devices, and the tensor pools on them. */
export class Devices {
  private readonly drivers: DeviceDriver[] = [];
  private readonly devices: Device[] = [];
  private readonly pools: TensorPool[] = [];
  private closed = false;

  constructor(
    private readonly specs: readonly DeviceSpec[],
    private readonly report: (diagnostic: Diagnostic) => void,
  ) {}

  /** Gives each node that needs one its device and its pools. If none does, nothing is loaded. */
  async open(nodes: readonly Node[]): Promise<void> {
    const users = nodes.filter(memoryNeededBy);
    if (users.length === 0) return;
    let [node] = users;
    let token: Token = 'RUNTIME_DEVICE_UNAVAILABLE';
    try {
      for (const spec of this.specs) await this.load(spec);
      // A stop may have given up waiting for the driver.
      if (this.closed) return await this.close();
      token = 'RUNTIME_RESOURCE_UNAVAILABLE';
      for (node of users) this.attach(node);
      await this.settled();
    } catch (error) {
      this.fail(error, node, token);
    }
  }

  /** Waits for pending work, which can still fail the run, and frees everything. */
  async close(): Promise<void> {
    this.closed = true;
    const fail = (error: unknown): void => this.fail(error);
    await this.settled().catch(fail);
    const steps = [
      ...this.pools.splice(0).map((pool) => async () => pool.dispose()),
      ...this.drivers.splice(0).map((driver) => async () => driver.close()),
    ];
    for (const step of steps) await step().catch(fail);
  }

  private async settled(): Promise<void> {
    for (const device of this.devices) await device.settled();
  }

  private async load({ url, options }: DeviceSpec): Promise<void> {
    const open = await importDefaultFunction<OpenDevice>(url);
    const driver = await open({ options, fail: (error) => this.fail(error) });
    if (typeof driver?.attach !== 'function') throw new TypeError(`${url} gave no device driver`);
    const isSecond = this.drivers.some(({ memory }) => memory === driver.memory);
    this.drivers.push(driver);
    if (isSecond) throw new RangeError(`devices lists two for ${driver.memory} memory; keep one`);
  }

  private attach(node: Node): void {
    const memory = memoryNeededBy(node);
    const device = this.drivers
      .find((driver) => driver.memory === memory)
      ?.attach((error) => this.fail(error, node));
    if (device === undefined) {
      const advice = 'run with { devices: [webgpu()] }, from @hsdk/webgpu';
      throw new RuntimeError('NotFound', `${node.path} needs a ${memory} device; ${advice}`);
    }
    this.devices.push(device);
    node.device = device;
    for (const output of node.outputs) {
      if (!(output instanceof TensorOutput) || !output.plan.pool?.memory) continue;
      const { path: name, pool } = output.plan;
      output.pool = new TensorPool(output.spec, pool.slots, { name, device });
      this.pools.push(output.pool);
    }
  }

  private fail(error: unknown, node?: Node, otherwise: Token = 'RUNTIME_DEVICE_FAILED'): void {
    const token = errorTokenOf(error) ?? otherwise;
    const detail = describeThrown(error);
    this.report(node?.diagnose(token, { detail }) ?? createDiagnostic(token, { detail }));
  }
}
