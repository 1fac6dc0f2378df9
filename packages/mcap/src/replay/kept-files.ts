import { type BuiltOperator, type OperatorBinding, replaceOperator } from '@hsdk/compile';
import { Operator } from '@hsdk/graph';

/** A binding that never runs, and puts `path` among `ctx.inputFiles` so that no writer replaces it. */
export function readerOf(path: string, like: OperatorBinding): OperatorBinding {
  return replaceOperator(like, 'recording', Reader, [path]);
}

class Reader extends Operator {
  constructor(private readonly path: string) {
    super();
  }

  override inputFiles(): readonly string[] {
    return [this.path];
  }

  compute(): void {}
}

/** Has an operator's `finish` find `ctx.cutShort`, so that it replaces no file with half a result. */
export function endingCutShort(built: BuiltOperator): BuiltOperator {
  const { instance } = built;
  const { finish } = instance;
  if (finish === undefined) return built;
  instance.finish = (ctx) => {
    const get = (_: unknown, name: PropertyKey): unknown => {
      const value = name === 'cutShort' || Reflect.get(ctx, name);
      // The context's methods use its private fields, which a proxy lacks.
      return typeof value === 'function' ? value.bind(ctx) : value;
    };
    return finish.call(instance, new Proxy<typeof ctx>(ctx, { get }));
  };
  return built;
}
