import { expect, phone, test } from './support/test.js';

test.use(phone);

for (const [level, size, fewest, most] of [['Easy', 8, 6, 6], ['Classic', 12, 8, 8], ['Hard', 14, 14, 14], ['Packed', 12, 18, 22], ['Mystery', 12, 8, 8]]) {
  test(`${level} is won by touch on a still board, and its best time is kept`, async ({ game, page }) => {
    await game.choose(level);
    const answers = await game.answers();
    expect((await game.board()).grid).toHaveLength(size);
    expect(answers.length).toBeGreaterThanOrEqual(fewest);
    expect(answers.length).toBeLessThanOrEqual(most);
    expect((await game.cell([0, 0]).boundingBox()).width).toBeGreaterThanOrEqual(24);
    const place = await game.grid.boundingBox();
    await game.entry(answers.at(-1).word).tap();
    for (const { start, end } of answers) await game.swipe(start, end);
    await expect(game.status).toContainText('Solved in');
    await expect(game.grid).toBeInViewport({ ratio: 1 });
    expect(await game.grid.boundingBox()).toEqual(place);

    await game.reload();
    await game.press('New game');
    await expect(game.won).toHaveCount(0);
    expect((await game.board()).grid).toHaveLength(size);
    await game.choose('Themes');
    await expect(page.getByRole('group').getByRole('button', { name: level })).toContainText(/Best \d:\d\d with no hints/);
  });
}

test('a picked theme stays without repeating words, and chance does not repeat themes', async ({ game, page }) => {
  await page.evaluate(() => window.wordsearch.load('themes'));
  await expect(game.clock).toHaveText('0:01');
  const [titles, words] = [new Set(), new Set()];
  for (let round = 0; round < 10; round++) {
    titles.add(await page.locator('h1').textContent());
    await game.press('New game');
  }
  expect(titles.size).toBe(10);
  await game.choose('Themes');
  await game.push(page.getByRole('button', { name: /^Countries/ }));
  for (let round = 0; round < 3; round++) {
    await expect(page.locator('h1')).toHaveText('Countries');
    for (const word of (await game.board()).words) words.add(word);
    await game.reload();
    await game.press('New game');
    await game.loaded();
  }
  expect(words.size).toBe(24);
});
