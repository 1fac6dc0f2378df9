import {
  Contract,
  type ExecutionContext,
  hz,
  Input,
  latestWithin,
  ms,
  Output,
  onClock,
  reuseLast,
  safeDefault,
  t,
} from '@hsdk/graph';

declare const ctx: ExecutionContext;

ctx.wakeAt(ctx.clock.now() + ms(5));
ctx.wakeAfter(ms(5));
// @ts-expect-error a bare number as a duration
latestWithin({ maxAge: 5 });
// @ts-expect-error a time as a duration
ctx.wakeAfter(ctx.activationTime);
// @ts-expect-error a duration as a time
ctx.wakeAt(ms(5));
// @ts-expect-error a duration as a capture time
new Output(t.u8).emit(1, ms(5));
// @ts-expect-error a bare number as a rate
onClock({ rate: 50 });
// @ts-expect-error a period and a rate
onClock({ rate: hz(50), period: ms(20) });

const pose = new Input(t.struct('Pose', { at: t.array(t.f64, 2) }));
const mode = new Input(t.message<{ mode: 'idle' | 'drive' }>('Mode'));
const contract = new Contract()
  .onMissing(pose, safeDefault())
  .onMissing(pose, safeDefault({ at: [0, 0] }))
  .onMissing(mode, safeDefault({ mode: 'idle' }))
  .onMissing(mode, reuseLast({ maxAge: ms(1), otherwise: safeDefault({ mode: 'idle' }) }));
// @ts-expect-error a default of another type
contract.onMissing(pose, safeDefault(0));
// @ts-expect-error also behind reuseLast
contract.onMissing(mode, reuseLast({ maxAge: ms(1), otherwise: safeDefault({ mode: 'fly' }) }));
// @ts-expect-error an output has no selector
contract.input(new Output(t.u8), latestWithin({ maxAge: ms(1) }));
