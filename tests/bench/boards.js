// Our wasm beside two other generators, on the same lists in one run.
import { pool } from '../browser/support/host.js';
import { STEPS } from '../browser/support/letters.js';
import { mean, median, percent, table } from './figures.js';
import { blex, lists, naive, ours } from './generators.js';
import { judge } from './judge.js';

const generators = [ours(), blex, naive];
const heading = (title) => [title, ...generators.map(({ name }) => name)];

/** The generators take turns on each list, so that a busy machine slows them alike. */
function race(wordLists, size = 12, runners = generators) {
  const results = runners.map(() => []);
  wordLists.forEach((words, seed) => {
    runners.forEach((generator, lane) => {
      const began = performance.now();
      const made = generator.make(words, size, seed);
      results[lane].push({ ms: performance.now() - began, made, words });
    });
  });
  return results.map((boards, lane) =>
    boards.map(({ ms, made, words }) => {
      const board = runners[lane].read(made, words);
      return { ms, ...board, ...judge(board, words) };
    }),
  );
}

const time = (boards) => median(boards.map(({ ms }) => ms));
const share = (test) => (boards) => percent(boards.filter(test).length / boards.length);

function directionShares(boards) {
  const steps = boards.flatMap(({ paths }) => paths.map(([a, b]) => `${[b[0] - a[0], b[1] - a[1]]}`));
  const shares = STEPS.map((step) => steps.filter((it) => it === `${step}`).length / steps.length);
  return `${percent(Math.min(...shares))}–${percent(Math.max(...shares))}`;
}

function fullestQuarter({ paths }) {
  const quarters = [0, 0, 0, 0];
  for (const [row, col] of paths.flat()) quarters[(row >= 6) * 2 + (col >= 6)]++;
  return Math.max(...quarters) / paths.flat().length;
}

function eightWords(title, words) {
  const results = race(lists(5000, 8, words));
  const row = (name, figure) => [name, ...results.map(figure)];
  table([
    heading(title),
    row('Median ms', (boards) => time(boards).toFixed(3)),
    row('Time ÷ ours', (boards) => (time(boards) / time(results[0])).toFixed(2)),
    row('Unfair boards', share((it) => !it.fair)),
    row('… a word missing', share((it) => it.incomplete)),
    row('… a word in two places', share((it) => it.twice)),
    row('Mean crossings', (boards) => mean(boards.map((it) => it.crossings)).toFixed(1)),
    row('Boards with no crossing', share((it) => it.crossings === 0)),
    row('Letters in the fullest quarter', (boards) => percent(mean(boards.map(fullestQuarter)))),
    row('Each direction’s share', directionShares),
  ]);
}

function packing() {
  const rows = [20, 24, 26, 28].map((count) => {
    const results = race(lists(1000, count));
    const figures = results.map((boards) => `${share((it) => it.fair)(boards)} (${share((it) => !it.incomplete)(boards)})`);
    const failures = results[0].filter((it) => it.incomplete);
    return [`${count} words`, ...figures, failures.length ? `${time(failures).toFixed(0)} ms` : 'never'];
  });
  table([[...heading('All placed fairly (at all), 1,000 lists'), 'ours gives up after'], ...rows]);
}

function growth() {
  const rows = [[8, 12], [20, 20], [25, 30], [50, 30], [100, 30]].map(([count, size]) => {
    const fresh = ours();
    const ms = time(race(lists(200, count), size, [fresh])[0]);
    const megabytes = (fresh.memory.buffer.byteLength / 1e6).toFixed(2);
    return [`${count} words, ${size}×${size}`, ms.toFixed(3), ((ms * 1e6) / (count * size * size)).toFixed(0), megabytes];
  });
  table([['Growth, 200 lists', 'Median ms', 'ns ÷ (words × cells)', 'Memory, MB'], ...rows]);
}

// Lets the JavaScript and wasm compilers warm up.
race(lists(1000, 8));
eightWords('Eight words, 5,000 lists', pool);
eightWords('The same, 3–4 letters', pool.filter((word) => word.length <= 4));
packing();
growth();
