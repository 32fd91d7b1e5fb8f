// The Print step at a 4× slower CPU, from asking for the largest booklet to its last page.
import { median, table } from './figures.js';
import { asReported, longestTasks, timeTasks } from './tasks.js';
import { finish, slowDown, visit } from './visits.js';

const RUNS = 3;

const once = (level) =>
  visit(async (game) => {
    const { page } = game;
    await (await game.open()).choose('Print');
    await game.fill({ 'What to print': 'A booklet', Level: level, Puzzles: '' });
    await game.field('Puzzles').focus();
    await timeTasks(page);
    await slowDown(game);
    const began = performance.now();
    // Playwright's own locators run long scripts in the page.
    await page.keyboard.insertText('50');
    await page.waitForFunction(() => /\d\d pages are ready/.test(document.querySelector('#paper .notice').textContent), null, { polling: 200, timeout: 120_000 });
    const seconds = (performance.now() - began) / 1000;
    await page.waitForTimeout(1000);
    return [...(await longestTasks(page)), seconds];
  });

const rows = [];
for (const level of ['Easy', 'Classic', 'Hard', 'Packed', 'Mystery']) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await once(level));
  const [ours, any, seconds] = [0, 1, 2].map((part) => median(runs.map((it) => it[part])));
  rows.push([level, asReported(ours), asReported(any), seconds.toFixed(1)]);
}
table([[`50 puzzles at 4×, median of ${RUNS}`, 'Our longest task, ms', 'Any task, ms', 'Seconds until ready'], ...rows]);
await finish();
