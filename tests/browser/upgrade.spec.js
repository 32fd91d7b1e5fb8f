// From the first release to this build, at one address. `cargo xtask test upgrade` builds that release.
import { existsSync } from 'node:fs';
import { installed } from './support/builds.js';
import { builtFiles, root } from './support/host.js';
import { Player } from './support/player.js';
import { expect, test } from './support/test.js';

const FIRST_RELEASE = 'target/upgrade/691bd3d/';

test.skip(!existsSync(new URL(FIRST_RELEASE, root)), 'The first release is not built: run `cargo xtask test upgrade`');
test.use({ serviceWorkers: 'allow' });

async function goOffline(game, host) {
  host.drops = () => true;
  await game.cdp('Network.clearBrowserCache');
  await game.reload();
}

/** Leaves a solved daily, an unfinished game, a kept list, a draft and a setting, and a game on screen. */
async function playFirstRelease(page, host) {
  host.files = builtFiles(FIRST_RELEASE);
  await page.clock.setFixedTime('2026-12-25T12:00Z');
  const game = await new Player(page, host.url).open();
  await installed(page);
  await game.choose('Daily');
  await game.find();
  await game.choose(/^Hard/);
  await game.find(3);
  const unfinished = await game.board();
  await game.draft('otter, heron, newt');
  await game.unfold('Kept lists');
  await game.field('List name').fill('Week 4');
  await game.press('Keep this list');
  await game.field('Words').fill('sun, moon');
  await game.press('Close');

  await goOffline(game, host);
  await game.choose(/^Easy/);
  await game.find(2);
  await game.press('Hint');
  await game.press('Menu');
  await game.field('Show the clock').uncheck();
  await game.press('Close');
  return { unfinished, board: await game.board(), hinted: await game.cellsOf(game.hinted) };
}

async function expectNothingLost(game, { unfinished, board, hinted }) {
  const { page } = game;
  expect(await game.board()).toEqual(board);
  await expect(game.found).toHaveCount(2);
  expect(await game.cellsOf(game.hinted)).toEqual(hinted);
  await expect(game.clock).toBeEmpty();

  await game.choose('Make a puzzle');
  await expect(game.field('Words')).toHaveValue('sun, moon');
  await game.unfold('Kept lists');
  await game.press('Week 4');
  await expect(game.field('Words')).toHaveValue('otter, heron, newt');
  await game.press('Close');

  await game.choose(/3 \S+ 14/);
  expect(await game.board()).toEqual(unfinished);
  await expect(game.found).toHaveCount(3);
  await game.press('Menu');
  await expect(page.locator('#streak')).toContainText(/\b1\b/);
  await game.press('Daily');
  // Each language has a daily of its own, and the one that was solved is English.
  await expect(page.locator('#kind')).toContainText('25');
  await expect(game.won).toHaveCount((await game.list.getAttribute('lang')) === 'en' ? 1 : 0);

  // This takes the packer and every theme, which the first release had in its one wasm.
  await game.choose('Packed');
  await expect.poll(() => page.locator('[data-word]').count()).toBeGreaterThan(14);
}

for (const [locale, language] of [['en-GB', 'en'], ['es-ES', 'es']]) {
  test.describe(locale, () => {
    test.use({ locale });
    let errors;

    // A request that fails is logged, so only uncaught errors count.
    test.beforeEach(({ context }) => {
      errors = [];
      context.on('weberror', (event) => errors.push(event.error().message));
    });
    test.afterEach(() => expect(errors).toEqual([]));

    test('an upgrade loses nothing, and works offline again', async ({ page, host }) => {
      const before = await playFirstRelease(page, host);
      Object.assign(host, { files: builtFiles(), drops: undefined });
      const game = new Player(page, host.url, language);
      // The old worker shows the old build once more if the new one is slow to come.
      await expect(async () => {
        await game.reload();
        expect(await page.evaluate(() => !!window.wordsearch)).toBe(true);
      }).toPass();
      await expect(game.found).toHaveCount(2);
      await page.waitForFunction(() => navigator.serviceWorker.controller.scriptURL.includes('?'));
      await goOffline(game, host);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expectNothingLost(game, before);
    });

    test('it works offline, in English, if the connection is lost before the new worker comes', async ({ page, host }) => {
      const before = await playFirstRelease(page, host);
      Object.assign(host, { files: builtFiles(), drops: (name) => name === 'sw.js' });
      const game = await new Player(page, host.url).reload();
      await expect.poll(() => page.evaluate(async () => (await caches.match(location.href)).text())).toContain('wordsearch-languages');
      await goOffline(game, host);
      await expect(page.locator('html')).toHaveAttribute('lang', 'en');
      await expectNothingLost(game, before);
    });
  });
}
