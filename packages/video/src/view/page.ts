const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Live view</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="page.css">
<p role="status"></p>
<main></main>
<template><figure><canvas width="640" height="360"></canvas><figcaption><b></b><span></span></figcaption></figure></template>
<script type="module" src="main.js"></script>
</html>
`;

const css = `
body { margin: 12px; background: #15171a; color: #e8eaed; font: 14px system-ui, sans-serif }
main { display: grid; gap: 12px; grid-template-columns: repeat(auto-fit, minmax(min(480px, 100%), 1fr)) }
figure { margin: 0 }
canvas { display: block; width: 100%; max-height: 85vh; object-fit: contain; background: #000 }
figcaption { display: flex; justify-content: space-between; gap: 12px; padding: 6px 2px; font-variant-numeric: tabular-nums }
p:empty { display: none }
p, .silent span { color: #ffb454 }
.silent canvas, p:not(:empty) + main canvas { opacity: 0.35 }
`;

const script = `
const [main, status, template] = ['main', 'p', 'template'].map((it) => document.querySelector(it));
const SILENT_MS = 2000;

async function show(index, { name, silentMs, capturedMs, delayMs }, jpeg) {
  if (index === main.children.length) main.append(template.content.cloneNode(true));
  const figure = main.children[index];
  const [canvas, title, note] = figure.querySelectorAll('canvas, b, span');
  title.textContent = name;
  figure.classList.toggle('silent', !(silentMs < SILENT_MS));
  if (silentMs === undefined) note.textContent = 'no frame yet';
  else if (silentMs >= SILENT_MS) note.textContent = 'no frame for ' + Math.round(silentMs / 1000) + ' s';
  else if (jpeg.length > 0) {
    const delay = delayMs >= 0 ? ', ' + Math.round(delayMs) + ' ms behind' : '';
    note.textContent = new Date(capturedMs).toLocaleTimeString() + delay;
  }
  if (jpeg.length === 0) return;
  const bitmap = await createImageBitmap(new Blob([jpeg], { type: 'image/jpeg' }));
  Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
  canvas.getContext('2d').drawImage(bitmap, 0, 0);
  bitmap.close();
}

async function poll(after) {
  const response = await fetch('pictures?after=' + after);
  if (!response.ok) throw new Error(await response.text());
  const body = new Uint8Array(await response.arrayBuffer());
  let at = body.indexOf(10) + 1;
  const { serial, streams } = JSON.parse(new TextDecoder().decode(body.subarray(0, at)));
  await Promise.all(streams.map((it, i) => show(i, it, body.subarray(at, (at += it.bytes ?? 0)))));
  return serial;
}

for (let after = 0; ; ) {
  try {
    after = await poll(after);
    status.textContent = '';
    // A hidden tab stops here, and so costs the run nothing.
    await new Promise(requestAnimationFrame);
  } catch {
    status.textContent = 'The run has ended, or cannot be reached. These are its last pictures.';
    await new Promise((resolve) => setTimeout(resolve, 2000));
  }
}
`;

/** The page's files, by their paths. None holds anything of the user's. */
export const assets: ReadonlyMap<string, { readonly type: string; readonly text: string }> =
  new Map([
    ['/', { type: 'text/html', text: html }],
    ['/page.css', { type: 'text/css', text: css }],
    ['/main.js', { type: 'text/javascript', text: script }],
  ]);
