// What start.js does for the game: loading its other parts, and fetching a newer build.
import { deploy, installed, running } from './support/builds.js';
import { root } from './support/host.js';
import { Player } from './support/player.js';
import { expect, test } from './support/test.js';

const themes = expect.stringMatching(/^language: en\n[^]*\[wizards\]/);

const load = (page, part) => page.evaluate((name) => window.wordsearch.load(name).catch(() => 'rejected'), part);
const update = (page) => page.evaluate(() => window.wordsearch.update());
const isLate = (name) => /^(album|studio|themes|later)/.test(name);

/** Not the `game` fixture, because the browser logs each failed request. */
async function open(page, url) {
  await page.goto(url);
  await page.getByRole('gridcell').first().waitFor();
}

/** Counts the studio's starts, and with `trap` makes each one panic. */
async function watchStudio(page, trap = false) {
  await load(page, 'album');
  await page.evaluate((fails) => {
    const { instantiate } = WebAssembly;
    window.starts = 0;
    WebAssembly.instantiate = (...args) => {
      window.starts += 1;
      return fails ? Promise.reject(new WebAssembly.RuntimeError('unreachable')) : instantiate(...args);
    };
  }, trap);
}

async function updateAndReload(page) {
  const reloaded = page.waitForEvent('load');
  await page.evaluate(() => {
    history.replaceState(null, '', '#too-new');
    window.wordsearch.update();
    history.replaceState(null, '', location.pathname);
  });
  await reloaded;
  await page.getByRole('gridcell').first().waitFor();
}

test('the first board needs neither the album, the studio nor the themes', async ({ page, host }) => {
  await page.addInitScript(() => new MutationObserver((_, observer) => {
    if (!document.querySelector('[role=gridcell]')) return;
    window.boardAt = performance.now();
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true }));
  await open(page, host.url);
  await Promise.all([load(page, 'themes'), load(page, 'studio')]);
  const early = await page.evaluate(() => performance.getEntriesByType('resource').filter((it) => it.startTime < window.boardAt).map((it) => it.name.split('/').pop()));
  expect(early).toContain(host.named('game.'));
  expect(early.filter(isLate)).toEqual([]);
});

for (const where of ['a host', 'one file']) {
  test(`from ${where}, the themes load and the studio starts once`, async ({ visitor, page, host }) => {
    await visitor.open(where === 'a host' ? host.url : `${root}dist/wordsearch.html`);
    await watchStudio(page);
    expect(await page.evaluate(() => Promise.all(['studio', 'studio', 'themes'].map(window.wordsearch.load)))).toEqual(['', '', themes]);
    expect(await load(page, 'studio')).toBe('');
    expect(await page.evaluate(() => window.starts)).toBe(1);
    await update(page);
  });
}

for (const [prefix, part, loaded] of [['themes-en.', 'themes', themes], ['album.', 'album', ''], ['later-en.', 'album', ''], ['album-style.', 'studio', ''], ...['', '-glue', '-markup', '-style'].map((file) => [`studio${file}.`, 'studio', ''])]) {
  for (const status of [404, 200]) {
    test(`a cached ${status} error page for ${prefix}* is refused, then got past`, async ({ page, host }) => {
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      host.answers.set(host.url + host.named(prefix), [status, '<h1>Oops</h1>', { 'cache-control': 'max-age=9999' }]);
      await open(page, host.url);
      expect(await load(page, part)).toBe('rejected');
      host.answers.clear();
      expect(await load(page, part)).toEqual(loaded);
      expect(errors).toEqual([]);
    });
  }
}

test('stalled requests are given up, and can be made again', async ({ page, host }) => {
  await page.clock.install();
  // The game asks for the themes by itself, soon after its first board.
  await page.route(/themes-en\.\w+\.txt$/, () => {});
  await open(page, host.url);
  host.stalled = true;
  // Twice, which is more requests than the browser has connections for.
  for (let tries = 0; tries < 2; tries++) {
    await page.evaluate(() => void (window.all = Promise.allSettled([window.wordsearch.load('themes'), window.wordsearch.load('studio'), window.wordsearch.update()])));
    await page.clock.runFor(21_000);
    expect(await page.evaluate(async () => (await window.all).map(({ status }) => status))).toEqual(['rejected', 'rejected', 'fulfilled']);
  }
  host.stalled = false;
  expect([await load(page, 'themes'), await load(page, 'studio')]).toEqual([themes, '']);
});

test('a trap as the studio starts is reported, and it is not started again', async ({ game, page }) => {
  await watchStudio(game.page, true);
  expect([await load(page, 'studio'), await load(page, 'studio')]).toEqual(['rejected', 'rejected']);
  await expect(page.getByRole('alert')).toContainText('something went wrong');
  expect(await page.evaluate(() => window.starts)).toBe(1);
});

for (const storage of ['working', 'blocked']) {
  test(`an update that a reload does not bring is tried once, with storage ${storage}`, async ({ page, host }) => {
    if (storage === 'blocked') await page.addInitScript(() => Object.defineProperty(window, 'sessionStorage', { get: () => { throw new Error('blocked'); } }));
    const newer = `${host.files.get('index.html')}`.replaceAll(host.named('game.'), 'game.newer.wasm');
    await page.route(/\?fresh=/, (route) => route.fulfill({ body: newer }));
    await open(page, host.url);
    await updateAndReload(page);
    await update(page);
  });
}

for (const serviceWorkers of ['allow', 'block']) {
  test.describe(`with service workers set to ${serviceWorkers}`, () => {
    test.use({ serviceWorkers });
    test.beforeEach(async ({ page, host }) => {
      host.headers = { 'cache-control': 'max-age=9999' };
      await page.addInitScript(() => (window.openedWith = location.hash));
      await open(page, host.url);
      if (serviceWorkers === 'allow') await installed(page);
    });

    test('an update reloads into the new build with the link', async ({ page, host }) => {
      deploy(host, 2);
      await updateAndReload(page);
      expect(await running(page)).toEqual([2, 2]);
      expect(await page.evaluate(() => window.openedWith)).toBe('#too-new');
    });

    test('the page stays for the same build, half a page, or no network', async ({ page, host }) => {
      await page.evaluate(() => (window.stayed = true));
      await update(page);
      deploy(host, 2);
      host.files.set('index.html', host.files.get('index.html').replace('</html>', ''));
      await update(page);
      host.stop();
      await update(page);
      expect(await page.evaluate(() => window.stayed)).toBe(true);
    });
  });
}

test.describe('with a worker', () => {
  test.use({ serviceWorkers: 'allow' });
  test.beforeEach(({ game }) => installed(game.page));

  test('after one visit, the studio and the themes load offline', async ({ game, page, host }) => {
    await game.cdp('Network.clearBrowserCache');
    host.stop();
    await game.reload();
    expect([await load(page, 'themes'), await load(page, 'studio')]).toEqual([themes, '']);
  });

  test('an update waits until the new build is whole', async ({ page, host }) => {
    deploy(host, 2);
    host.files.delete(host.named('game.'));
    await update(page);
    expect(await running(page)).toEqual([1, 1]);
  });

  test('an old tab keeps its files however often the new build is opened', async ({ game, page, host }) => {
    deploy(host, 2);
    await (await game.newTab()).reload();
    expect(await running(page)).toEqual([1, 1]);
  });
});

test('a maker that could not be downloaded says so, and Try again opens it', async ({ page, host }) => {
  const name = host.named('studio.');
  const wasm = host.files.get(name);
  host.files.delete(name);
  const game = await new Player(page, host.url).open();
  await game.choose('Make a puzzle');
  await expect(game.status).toContainText('could not be downloaded');
  host.files.set(name, wasm);
  await game.press('Try again');
  await expect(page.getByLabel('Words', { exact: true })).toBeFocused();
});

test('a link too new for this build brings the new build, with the link', async ({ game, page, host }) => {
  await page.addInitScript(() => (window.openedWith = location.hash));
  deploy(host, 2);
  const reloaded = page.waitForEvent('load');
  await page.evaluate(() => (location.hash = '9.later'));
  await reloaded;
  expect([await running(page), await page.evaluate(() => window.openedWith)]).toEqual([[2, 2], '#9.later']);
  await expect(game.status).toContainText('could not be fetched');
});
