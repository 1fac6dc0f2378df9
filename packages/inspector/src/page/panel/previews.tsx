import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import UPlot from 'uplot';
import type { Preview, Thumbnail } from '../../live/protocol.ts';

const colours = ['#2f7ed8', '#e8833a', '#2ca58d', '#d1495b', '#8e6bd1', '#b59a1e'];
const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 4 });
const tick = new Intl.NumberFormat('en', { maximumSignificantDigits: 4, notation: 'compact' });
const axis: UPlot.Axis = {
  stroke: '#7d8896',
  font: '10px system-ui',
  grid: { stroke: '#7d889626', width: 1 },
  ticks: { show: false },
};

function plotOptions(names: readonly string[], width: number): UPlot.Options {
  // Until the pointer is on the plot, the legend has the latest values.
  const value: UPlot.Series.Value = (plot, pointed, series, index) => {
    const shown = index === null ? plot.data[series].at(-1) : pointed;
    return typeof shown === 'number' ? figure.format(shown) : '–';
  };
  const lines = names.map((label, index) => {
    const dash = index < colours.length ? undefined : [4, 3];
    return { label, value, dash, stroke: colours[index % colours.length], width: 1.5 };
  });
  return {
    width,
    height: 130,
    scales: { x: { time: false } },
    cursor: { drag: { x: false } },
    axes: [
      { ...axis, size: 22 },
      { ...axis, size: 42, space: 22, values: (_, splits) => splits.map(tick.format) },
    ],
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
    return () => made.destroy();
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
  const { image, series, text } = preview;
  const last =
    text === undefined ? (
      <p class="faint">Text is not shown downstream of a sensitive parameter.</p>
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
            <summary>Last value</summary>
            {last}
          </details>
        ) : (
          last
        ))}
    </figure>
  );
}
