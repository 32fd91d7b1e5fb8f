import { LANGUAGES, WORDIEST } from './support/content.js';
import { brokenWords, layoutFaults } from './support/faults.js';
import { SCREENS } from './support/screens.js';
import { expect, test } from './support/test.js';

const SIZES = [[320, 568], [568, 320], [360, 640], [640, 360], [390, 844], [600, 600], [700, 620], [768, 1024], [1024, 768], [1280, 720], [2560, 1440]];

for (const [width, height] of SIZES) {
  test(`board, words and buttons fit ${width}×${height} without scrolling`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    // No theme has a word of more than ten letters.
    await page.locator('[data-word] span').evaluateAll((words) => words.forEach((it) => (it.textContent = 'Strawberry')));
    for (const part of [game.grid, game.button('Hint'), game.button('New game'), ...(await page.locator('[data-word]').all())]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    const cell = await game.cell([0, 0]).boundingBox();
    expect(Math.min(cell.width, cell.height)).toBeGreaterThanOrEqual(24);
    const scroll = await page.locator('html').evaluate((html) => [html.scrollWidth, html.scrollHeight]);
    expect(scroll).toEqual([width, height]);
  });
}

test('rotating keeps the game', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.find(3);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(game.found).toHaveCount(3);
  await game.find();
  await expect(game.won).toBeVisible();
});

test('the board stays still from the first move to the win', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const before = await game.grid.boundingBox();
  for (let press = 0; press < 24; press++) {
    await game.press('Hint');
    expect(await game.grid.boundingBox()).toEqual(before);
  }
  await expect(game.won).toBeVisible();
});

test('the colours follow the system', async ({ game, page }) => {
  const red = () => game.grid.evaluate((grid) => Number(getComputedStyle(grid).color.match(/\d+/)));
  expect(await red()).toBeLessThan(60);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await red()).toBeGreaterThan(200);
});

test('no word in the maker is broken in two', async ({ game, page }) => {
  await game.make(Array.from('ABCDEFGHIJKLMNOP', (letter) => `WOODPECKER${letter}`).join(), { Title: 'Birds' });
  await game.choose('Make a puzzle');
  await game.unfold('Kept lists');
  await game.press('Keep this list');
  for (const [width, height] of [[320, 568], [360, 640], [640, 360], [1280, 720]]) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(brokenWords), `${width}×${height}`).toEqual([]);
  }
});

for (const locale of LANGUAGES) {
  test.describe(`in ${locale} at 320 px`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' });

    test('the first screen fits, and the board stays still to the end', async ({ game, page }) => {
      const before = await game.grid.boundingBox();
      for (const part of [game.button('Hint'), game.button('New game'), ...(await page.locator('[data-word]').all())]) await expect(part).toBeInViewport({ ratio: 0.99 });
      for (let press = 0; press < 24; press++) {
        await game.button('Hint').press('Enter');
        expect([await game.grid.boundingBox(), await page.evaluate(layoutFaults), await page.evaluate(brokenWords)]).toEqual([before, [], []]);
      }
      await expect(game.won).toBeVisible();
    });

    if (!WORDIEST.includes(locale)) return;
    test('no screen is cut, scrolls sideways or breaks a word', async ({ game, page }) => {
      test.setTimeout(300_000);
      for (const [name, reach] of Object.entries(SCREENS)) {
        await reach(game);
        expect.soft([...(await page.evaluate(layoutFaults)), ...(await page.evaluate(brokenWords))], name).toEqual([]);
        await game.startAfresh();
      }
    });
  });
}
