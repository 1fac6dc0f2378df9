import { formatCount } from '@hsdk/diagnostics';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import type { Preview, Thumbnail } from '../../live/protocol.ts';
import { writerFor } from './scale.ts';

const colours = ['#2f7ed8', '#e8833a', '#2ca58d', '#d1495b', '#8e6bd1', '#b59a1e'];
/** The width of a digit on an axis, with some to spare. */
const DIGIT_WIDTH = 6.5;
const axis: UPlot.Axis = {
  stroke: '#7d8896',
  font: '10px system-ui',
  grid: { stroke: '#7d889626', width: 1 },
  ticks: { show: false },
};

/** Until the pointer is on the plot, the legend has the latest values. */
const value: UPlot.Series.Value = (plot, pointed, series, index) => {
  const shown = index === null ? plot.data[series]?.at(-1) : pointed;
  if (typeof shown !== 'number') return '–';
  if (Number.isInteger(shown)) return String(shown);
  const values = [...plot.data[series]].filter((it) => typeof it === 'number');
  return writerFor(values, (Math.max(...values) - Math.min(...values)) / 100)(shown);
};

const valueAxis: UPlot.Axis = {
  ...axis,
  space: 22,
  size: (_, labels) => 10 + DIGIT_WIDTH * Math.max(4, ...(labels ?? []).map((it) => it.length)),
  values(plot, splits, _axis, _space, step) {
    const labels = splits.map(writerFor(splits, step));
    // A screen reader gets nothing from the canvas.
    plot.root.setAttribute('aria-label', `A plot with ticks at ${labels.join(', ')}`);
    return labels;
  },
};

function plotOptions(names: readonly string[], width: number): UPlot.Options {
  const lines = names.map((label, index) => {
    const dash = index < colours.length ? undefined : [4, 3];
    return { label, value, dash, stroke: colours[index % colours.length], width: 1.5 };
  });
  return {
    width,
    height: 130,
    scales: { x: { time: false } },
    cursor: { drag: { x: false } },
    axes: [{ ...axis, size: 22 }, valueAxis],
    series: [{}, ...lines],
  };
}

function Plot({ times, series }: Preview): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot>(null);
  const names = JSON.stringify(series.map(([name]) => name));
  useLayoutEffect(() => {
    if (!holder.current) return;
    const made = new UPlot(
      plotOptions(JSON.parse(names), holder.current.clientWidth),
      [[]],
      holder.current,
    );
    plot.current = made;
    made.root.setAttribute('role', 'figure');
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== made.width)
        made.setSize({ width: contentRect.width, height: made.height });
    });
    resizes.observe(holder.current);
    return () => {
      resizes.disconnect();
      made.destroy();
    };
  }, [names]);
  useLayoutEffect(() => {
    plot.current?.setData([
      times.map((ns) => ns / 1e9),
      ...series.map(([, values]) => [...values]),
    ]);
  }, [times, series]);
  return <div ref={holder} class="plot" />;
}

function Picture({ width, height, channels, base64 }: Thumbnail): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const bytes = atob(base64);
    const image = new ImageData(width, height);
    for (let pixel = 0; pixel < width * height; pixel++) {
      for (let colour = 0; colour < 3; colour++) {
        image.data[4 * pixel + colour] = bytes.charCodeAt(pixel * channels + (colour % channels));
      }
      image.data[4 * pixel + 3] = 255;
    }
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [width, height, channels, base64]);
  return <canvas ref={canvas} class="picture" width={width} height={height} />;
}

/** What an output has carried: a picture, a plot of its numbers, and its last value as text. */
export function PreviewView({ preview, name }: { preview: Preview; name: string }): JSX.Element {
  const { image, series, text, behind } = preview;
  const last =
    text === undefined ? (
      <p class="faint">This is not shown, since it could repeat a sensitive parameter.</p>
    ) : (
      <pre>{text}</pre>
    );
  return (
    <figure class="preview">
      <figcaption>
        {name} {image && <span class="faint">{text}</span>}
      </figcaption>
      {image && <Picture {...image} />}
      {series.length > 0 && <Plot {...preview} />}
      {!image &&
        (series.length > 0 ? (
          <details>
            <summary>
              {behind === 0
                ? 'Last value'
                : `A recent value, ${formatCount(behind)} before the last`}
            </summary>
            {last}
          </details>
        ) : (
          last
        ))}
    </figure>
  );
}
