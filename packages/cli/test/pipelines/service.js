import { Contract, Graph, ms, Operator, onClock, Param, RealtimeClock } from '@hsdk/graph';

const schema = (type) => ({
  '~standard': {
    version: 1,
    vendor: 'test',
    validate: (value) =>
      typeof value === type ? { value } : { issues: [{ message: `not a ${type}` }] },
  },
});

class Pump extends Operator {
  gain = new Param(schema('number'), { default: 1, mutable: 'runtime' });
  label = new Param(schema('string'), { default: 'a', mutable: 'runtime' });
  key = new Param(schema('string'), { default: 'hunter2hunter2', sensitive: true });
  contract() {
    return new Contract().trigger(onClock({ period: ms(20) }));
  }
  start(ctx) {
    ctx.log.info({ serial: 7n, level: 'full' }, 'two\nlines');
  }
  compute() {
    if (this.gain.value < 0) throw new Error('the pump ran backwards');
  }
}

export default () => {
  const graph = new Graph('plant', { defaultClock: new RealtimeClock() });
  graph.partition('worker', [graph.op(Pump, 'pump')]);
  return graph;
};
