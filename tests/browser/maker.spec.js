import { fixture, pool } from './support/host.js';
import { isInside, paths } from './support/letters.js';
import { expect, test } from './support/test.js';

const entries = (page) => page.locator('[data-entry]').evaluateAll((all) => all.map((it) => it.dataset.entry));
const notes = (page) => page.locator('[data-note]');
const upload = (page, buffer) => page.locator('input[type=file]').setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });

// Every case is read natively. These need the browser's own Unicode tables.
const SCRIPTS = JSON.parse(fixture('word-lists.json')).filter(({ text }) => /[^\n-~]/.test(text));

for (const { name, text, entries: expected, notes: named = [], cells = {} } of SCRIPTS) {
  test(`a list is read, made and won: ${name}`, async ({ game, page }) => {
    await game.draft(text);
    expect(await entries(page)).toEqual(expected);
    for (const part of named) await expect(notes(page).filter({ hasText: part })).toHaveCount(1);
    await game.press('Create');
    await expect(game.status).toContainText('ready');
    const { grid, words } = await game.board();
    expect(words).toEqual(expected);
    for (const [word, letters] of Object.entries(cells)) {
      expect(paths(grid, word)[0].map(([row, col]) => grid[row][col])).toEqual(letters);
    }
    // Three hints reveal a word, whichever of its look-alikes it is.
    for (let press = 0; press < 3 * words.length; press++) await game.press('Hint');
    await expect(game.won).toBeVisible();
  });
}

test('files are decoded, and one that cannot be read leaves the words alone', async ({ game, page }) => {
  await game.draft('');
  const files = {
    CAFÉ: Buffer.from('\ufeffcafé'),
    ΓΑΤΑ: Buffer.from('\ufeffγάτα', 'utf16le'),
    КОТ: Buffer.from('\ufeffкот', 'utf16le').swap16(),
    ŒUF: Buffer.from('\x9cuf', 'latin1'),
  };
  for (const [entry, bytes] of Object.entries(files)) {
    await upload(page, bytes);
    await expect.poll(() => entries(page)).toEqual([entry]);
  }
  await expect(notes(page)).toContainText('Windows-1252');
  for (const [text, cause] of [['PK\x03\x04', 'save them as CSV'], ['a'.repeat(2 ** 21), 'over 1 MB'], ['ab\n'.repeat(99_999), 'over 10,000'], ['', 'empty']]) {
    await upload(page, Buffer.from(text));
    await expect(notes(page)).toContainText(cause);
    await expect(page.getByLabel('Words')).toHaveValue('œuf');
  }
});

test('what was typed survives Escape, a reload and an opened file', async ({ game, page }) => {
  await game.draft('Pond:\nnewt, fro', { 'Grid size': '9×9' });
  await page.getByLabel('Words').press('End');
  await game.keys('g', 'Escape');
  await game.reload();
  await game.choose('Make a puzzle');
  await expect(page.locator('#preview-title')).toHaveText('Pond');
  await expect(page.locator('#summary')).toHaveText('2 words · 9×9 grid');
  await upload(page, Buffer.from('otter'));
  await expect(page.getByLabel('Words')).toHaveValue('otter');
  await game.unfold('Kept lists');
  await game.press('Earlier draft');
  await expect(page.getByLabel('Words')).toHaveValue('Pond:\nnewt, frog');
});

test('options shape the board, and the win reveals the hidden message', async ({ game, page }) => {
  await game.make('café\npiñata\notter', {
    Title: 'Week 2',
    'Grid size': '8×8',
    Directions: 'Across only',
    'Hidden message': 'Well done!',
    'Lower-case letters': true,
    'Plain letters': true,
  });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Week 2');
  await expect(game.grid).toHaveCSS('text-transform', 'lowercase');
  const { grid, words } = await game.board();
  expect([grid.length, words]).toEqual([8, ['CAFE', 'PINATA', 'OTTER']]);
  const answers = await game.find();
  for (const { word, start, end } of answers) expect(end).toEqual([start[0], start[1] + word.length - 1]);
  const used = answers.flatMap(({ path }) => path);
  const leftover = grid.flatMap((letters, row) => letters.filter((_, col) => !isInside([[row, col]], used)));
  expect(leftover.join('')).toMatch(/^WELLDONE/);
  await expect(game.status).toContainText('Hidden message: “Well done!”');
});

test('the right letters in the wrong place are hidden elsewhere', async ({ game }) => {
  await game.make('rainbow\nrain');
  const [{ path }] = await game.answers();
  await game.drag(path[0], path[3]);
  await expect(game.status).toContainText('rain is hidden elsewhere');
  await expect(game.found).toHaveCount(0);
});

for (const [cause, words] of [['too long', ['hippopotamus', 'newt']], ['words fit', pool.filter((it) => it.length === 5).slice(0, 20)]]) {
  test(`a grid that is too small says why (${cause}) and offers one that works`, async ({ game, page }) => {
    await game.draft(words.join('\n'), { 'Grid size': '6×6' });
    await game.press('Create');
    await expect(notes(page)).toContainText(cause, { timeout: 30_000 });
    const offer = page.getByRole('button', { name: /^Use \d+×\d+$/ });
    const size = parseInt((await offer.textContent()).slice(4));
    await offer.click();
    const board = await game.board();
    expect([board.grid.length, board.words.length]).toEqual([size, words.length]);
  });
}

test('a long list gives each puzzle some of its words, and one past the limit is refused', async ({ game, page }) => {
  await game.draft('');
  await game.paste('ab\n'.repeat(10_001));
  await expect(notes(page)).toContainText('over 10,000 entries');
  await game.paste(pool.join('\n'));
  await expect(notes(page)).toContainText(`40 of the ${pool.length} words`);
  await game.press('Create');
  await expect(page.locator('[data-word]')).toHaveCount(40);
});

test('a double click on Remove removes one list, and Undo brings it back', async ({ game, page }) => {
  await game.draft('newt, frog');
  await game.unfold('Kept lists');
  for (const name of ['Week 1', 'Week 2', 'Week 3']) {
    await page.getByLabel('List name').fill(name);
    await game.press('Keep this list');
  }
  const kept = page.locator('[data-action=reopen]');
  await game.button('Remove Week 3').dblclick();
  await expect(kept).toHaveText(['Week 2', 'Week 1']);
  await game.push(page.getByRole('dialog').getByRole('button', { name: 'Undo' }));
  await expect(kept).toHaveText(['Week 3', 'Week 2', 'Week 1']);
});
