import { pool } from './support/host.js';
import { solve } from './support/letters.js';
import { printed, squeezed } from './support/pdf.js';
import { expect, test } from './support/test.js';

const forty = pool.slice(0, 40);

// A headless browser has no print dialog to wait in.
test.beforeEach(({ page }) => page.addInitScript(() => (window.print = () => (window.asked = true))));

async function print(game, { key = false, boards = '' }) {
  await game.choose('Print');
  await game.page.getByLabel('Add an answer key').setChecked(key);
  await game.page.getByLabel('Different boards').fill(boards);
  await game.press('Print');
  await game.page.waitForFunction(() => window.asked);
}

test('the browser’s own Print gives one clean sheet, and the answers are never in the page', async ({ game, page }) => {
  await game.find(2);
  const { grid, words } = await game.board();
  const [sheet, ...more] = await printed(page);
  expect(more).toEqual([]);
  for (const part of [await page.locator('h1').textContent(), 'Name', 'Date', grid.flat().join(''), 'Words run:']) {
    expect(sheet).toContain(squeezed(part));
  }
  for (const word of words) expect(sheet.toUpperCase().replace(grid.flat().join(''), '').replaceAll(/\W/g, '')).toContain(word);
  expect(sheet).not.toMatch(/Newgame|of8found/);
  await expect(page.locator('.sheet')).toHaveCount(0);
});

test('paper is black on white in dark mode, and shows no finds', async ({ game, page }) => {
  await game.find(2);
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(page.locator('.sheet .grid')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(page.locator('.capsule:visible')).toHaveCount(0);
});

for (const [kind, line] of Object.entries({ words: (word) => word, clues: (word) => `${word} | A clue of ordinary length about ${word}` })) {
  test(`30×30 with 40 ${kind} fits one page of A4 or Letter, and its key another`, async ({ game, page }) => {
    await game.make(forty.map(line).join('\n'), { 'Grid size': '30×30', 'Hidden message': 'Well done' });
    const letters = (await game.board()).grid.flat().join('');
    await print(game, { key: true });
    for (const format of ['A4', 'Letter']) {
      const [puzzle, key, ...more] = await printed(page, format);
      expect(more).toEqual([]);
      for (const sheet of [puzzle, key]) expect(sheet).toContain(letters);
      for (const word of forty) expect(puzzle).toContain(squeezed(line(word).split('|').at(-1)));
      expect(puzzle).not.toMatch(/Answerkey|Welldone/);
      expect(key).toMatch(/Answerkey.*Welldone/);
    }
  });
}

test('a class set is 40 different numbered boards, each with its own key', async ({ game, page }) => {
  await game.make(forty.slice(0, 8).join());
  const { words } = await game.board();
  await print(game, { key: true, boards: '40' });
  const sheets = await page.locator('.sheet').evaluateAll((all) =>
    all.map((sheet) => ({
      grid: [...sheet.querySelector('.grid').children].map((row) => [...row.children].map((cell) => cell.textContent)),
      starts: [...sheet.querySelectorAll('.capsule')].map(({ style }) => ['--row', '--col'].map((it) => +style.getPropertyValue(it))),
    })),
  );
  const pages = await printed(page);
  expect(pages).toHaveLength(80);
  expect(new Set(sheets.map(({ grid }) => `${grid}`)).size).toBe(40);
  sheets.slice(0, 40).forEach(({ grid, starts }, index) => {
    expect(starts).toEqual([]);
    expect(sheets[40 + index]).toEqual({ grid, starts: solve({ grid, words }).map(({ start }) => start) });
    for (const text of [pages[index], pages[40 + index]]) {
      expect(text.match(/No\.(\d+)/)[1]).toBe(`${index + 1}`);
      expect(text).toContain(grid.flat().join(''));
    }
  });
});

test('the browser’s own Print gives the class set too', async ({ game, page }) => {
  await game.choose('Print');
  await page.getByLabel('Different boards').fill('5');
  expect(await printed(page)).toHaveLength(5);
});

test('wide words are not broken on paper', async ({ game, page }) => {
  await game.make('WATERMELON, MMMMMMMMMW, あいうえおかきくけこ, CAT');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.sheet li')).toHaveCount(4);
  const overflowing = await page.locator('.sheet li').evaluateAll((items) =>
    items.filter((item) => {
      const range = document.createRange();
      range.selectNodeContents(item);
      return range.getClientRects().length > 1;
    }).length,
  );
  expect(overflowing).toBe(0);
});
