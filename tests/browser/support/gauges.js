// What the page holds and does, for tests and benchmarks alike.

/** Call before the page opens. */
export function watch(page) {
  return page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const made = await instantiate(...args);
      window.memory ??= made.instance.exports.memory;
      return made;
    };
    const instantiateLater = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiateLater(...args);
      window.studioMemory = made.exports?.memory;
      return made;
    };
    window.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({ type: 'layout-shift' });
  });
}

export async function held(game) {
  await game.page.evaluate(() => new Promise(requestAnimationFrame));
  await game.cdp('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await game.cdp('Memory.getDOMCounters');
  const [wasmBytes, studioBytes] = await game.page.evaluate(() => [window.memory, window.studioMemory].map((it) => it?.buffer.byteLength));
  return { wasmBytes, studioBytes, nodes, listeners };
}

export const WARM_UP = 200;
export const NEW_GAMES = 2000;

/** What is held once the list of recent words has filled, and many new games later. */
export async function overNewGames(game) {
  const after = [];
  await game.whole();
  await game.button('New game').focus();
  for (const count of [WARM_UP, NEW_GAMES]) {
    await game.keys(...Array(count).fill('Enter'));
    after.push(await held(game));
  }
  return after;
}

/** Names the elements that change while `act` runs: a cell by its place, others by the nearest id. */
export async function changedBy(page, act) {
  await page.evaluate(() => {
    window.changed = new Set();
    const name = (element) => (element.dataset.row ? `${element.dataset.row},${element.dataset.col}` : element.closest('[id]')?.id);
    window.observer?.disconnect();
    window.observer = new MutationObserver((records) => records.forEach(({ target }) => window.changed.add(name(target.closest ? target : target.parentElement))));
    window.observer.observe(document, { subtree: true, attributes: true, childList: true, characterData: true });
  });
  await act();
  return page.evaluate(() => [...window.changed].toSorted());
}
