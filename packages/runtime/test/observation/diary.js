const inUs = (time) => time / 1000;

/** An observer that sends what it saw, and throws or holds where its options say. */
export default async function open({ options = {}, plan, send, hold }) {
  const { operators, outputs } = plan.graph();
  const lines = [];
  const path = (id) => operators[id].path;
  const picks = ({ inputs }) =>
    inputs.map((input) => {
      const samples = Array.from({ length: input.count }, (_, at) => {
        return `${input.sequence(at)}@${inUs(input.captureTime(at))}`;
      });
      return ` ${input.state}(${input.reason ?? samples})`;
    });
  if (options.throws === 'open') throw new Error('no');
  const observer = {
    published({ output, value, captureTime, sequence }) {
      lines.push(`${outputs[output].path} ${value.data ?? value} ${sequence}@${inUs(captureTime)}`);
      if (!options.holds) return;
      const release = hold();
      setTimeout(() => {
        lines.push('released');
        release();
      });
    },
    refused: (output, code) => lines.push(`${outputs[output].path} ${code}`),
    began: (it) =>
      lines.push(`${it.operation} ${path(it.operator)} ${inUs(it.time)}${picks(it).join('')}`),
    ended: (it) => lines.push(`end ${path(it.operator)} ${it.failed} ${it.endMs >= it.startMs}`),
    skipped: (it, why) =>
      lines.push(`${why} ${path(it.operator)} ${inUs(it.time)}${picks(it).join('')}`),
    clockRead: (id, time) => lines.push(`now ${path(id)} ${inUs(time)}`),
    paramChanged: (id, name, value) => lines.push(`${path(id)}.${name}=${value}`),
    restarting: (id) => lines.push(`restarting ${path(id)}`),
    restarted: (id) => lines.push(`restarted ${path(id)}`),
    close: async () => send(lines),
  };
  if (options.throws) {
    observer[options.throws] = () => {
      throw new Error('no');
    };
  }
  return observer;
}
