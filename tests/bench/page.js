// The built game in Chromium: loading, dragging, leaks and long lists.
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser/support/chromium.js';
import { NEW_GAMES, WARM_UP, held, overNewGames, watch } from '../browser/support/gauges.js';
import { pool, root, startHost } from '../browser/support/host.js';
import { Player } from '../browser/support/player.js';
import { seeded } from '../browser/support/random.js';
import { median, quantile, table } from './figures.js';

const FRAME_MS = 1000 / 60;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

const browser = await chromium.launch(launchOptions);
const host = await startHost();
const packed = new Map();
host.encode = (bytes) => packed.get(bytes) ?? packed.set(bytes, gzipSync(bytes)).get(bytes);
// An isolated page has a finer clock.
host.headers = { 'content-encoding': 'gzip', 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/** Lends a first-time visitor, who has not opened the page yet. */
async function visit(use) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  await watch(page);
  return use(new Player(page, host.url)).finally(() => page.close());
}

const slowDown = (game) => game.cdp('Emulation.setCPUThrottlingRate', { rate: 4 });

/** The time from asking for a page to the end of the first frame that shows `selector`. */
const timeToShow = (name, selector) =>
  visit(async (game) => {
    await game.page.addInitScript((wanted) => {
      window.shown = new Promise((done) => {
        const look = () => (document.querySelector(wanted) ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look));
        requestAnimationFrame(look);
      });
    }, selector);
    await game.cdp('Network.enable');
    await game.cdp('Network.emulateNetworkConditions', SLOW_NETWORK);
    await slowDown(game);
    await game.page.goto(host.url + name);
    return game.page.evaluate(() => window.shown);
  });

async function loading() {
  await timeToShow('', '[role=gridcell]');
  const bytes = host.served.reduce((sum, name) => sum + host.encode(host.files.get(name)).length, 0);
  // One request and no script: the quickest way there is to download that much. Base64 packs to 3/4.
  host.files.set('bare.html', Buffer.from(`<!doctype html><p>…</p><!--${randomBytes(bytes).toString('base64')}--><hr>`));
  const [game, bare] = [[], []];
  for (let run = 0; run < 9; run++) {
    game.push(await timeToShow('', '[role=gridcell]'));
    bare.push(await timeToShow('bare.html', 'hr'));
  }
  const row = (name, size, times) => [name, (size / 1000).toFixed(1), median(times).toFixed(0), (median(times) / median(bare)).toFixed(2)];
  table([
    ['Loading, 9 visits', 'KB', 'Median ms', '÷ bare'],
    row('A playable board', bytes, game),
    row('A bare page', host.encode(host.files.get('bare.html')).length, bare),
  ]);
}

const dragging = (size) =>
  visit(async (game) => {
    await game.open();
    if (size !== 12) await game.make(pool.slice(0, 100).join(), { 'Grid size': `${size}×${size}` });
    await game.hold([size / 2, size / 2], [0, 0]);
    await game.page.evaluate(() => {
      let began;
      window.times = [];
      addEventListener('pointermove', () => (began = performance.now()), true);
      addEventListener('pointermove', () => {
        const handled = performance.now() - began;
        document.body.getBoundingClientRect();
        window.times.push([handled, performance.now() - began]);
      });
    });
    await slowDown(game);
    // A wandering hand: each move is to a neighbouring cell.
    const below = seeded(size);
    const [corner, next] = [await game.point([0, 0]), await game.point([1, 1])];
    let cell = [1, 1];
    for (let move = 0; move < 1500; move++) {
      cell = cell.map((index) => Math.min(size - 1, Math.max(0, index + (below(2) ? 1 : -1))));
      const [y, x] = [corner.y + cell[0] * (next.y - corner.y), corner.x + cell[1] * (next.x - corner.x)];
      // Playwright's own mouse runs scripts in the page at every move of a drag.
      await game.cdp('Input.dispatchMouseEvent', { type: 'mouseMoved', x, y, button: 'left', buttons: 1 });
    }
    const times = await game.page.evaluate(() => window.times);
    const [handled, laidOut] = [0, 1].map((part) => quantile(times.map((it) => it[part]), 0.95));
    return [`${size}×${size}`, handled.toFixed(2), (handled / FRAME_MS).toFixed(2), (laidOut / FRAME_MS).toFixed(2)];
  });

const leaks = () =>
  visit(async (game) => {
    const rows = (await overNewGames(await game.open())).map((it, index) => [[WARM_UP, WARM_UP + NEW_GAMES][index], ...Object.values(it)]);
    table([['New games', 'Wasm bytes', 'DOM nodes', 'Listeners'], ...rows]);
  });

/** The main thread's work from opening a file of `count` words with clues to its preview or refusal. */
const reading = (name, count, clueLength) =>
  visit(async (game) => {
    const line = (_, index) => `${pool[index % pool.length]}${index} | ${'a clue '.repeat(clueLength / 7)}`;
    const buffer = Buffer.from(Array.from({ length: count }, line).join('\n'));
    const file = fileURLToPath(new URL('target/bench-list.txt', root));
    writeFileSync(file, buffer);
    const busy = async () => (await game.cdp('Performance.getMetrics')).metrics.find((it) => it.name === 'TaskDuration').value * 1000;
    await (await game.open()).draft('otter');
    await game.cdp('Performance.enable');
    const [memory, began] = [(await held(game)).wasmBytes, await busy()];
    await game.page.locator('#file').setInputFiles(file);
    await game.page.waitForFunction(() => document.querySelector('[data-entry] + [data-entry], [data-note]'), null, { polling: 50 });
    await game.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const ms = (await busy()) - began;
    const grown = (await held(game)).wasmBytes - memory;
    return [name, (buffer.length / 1000).toFixed(0), ms.toFixed(0), (ms / count).toFixed(2), (grown / 1e6).toFixed(1)];
  });

await loading();
table([['Dragging, 1,500 moves', '95th percentile, ms', '÷ a frame', 'with style and layout'], await dragging(12), await dragging(30)]);
await leaks();
table([
  ['Opening a list', 'KB', 'Busy ms', 'ms an entry', 'Wasm memory added, MB'],
  await reading('20 entries', 20, 84),
  await reading('200', 200, 84),
  await reading('2,000', 2000, 84),
  await reading('10,000, at both limits', 10_000, 84),
  await reading('10,001, refused', 10_001, 7),
  await reading('Over 1 MB, refused', 10_000, 700),
]);
await browser.close();
host.stop();
