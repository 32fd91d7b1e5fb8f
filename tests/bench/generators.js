// Three generators behind one interface: `make` is timed, `read` turns its result into
// { grid, paths }, with a path of [row, col] cells for each word that was placed.
import { readFileSync, readdirSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import Blex from '@blex41/word-search';
import { pool, root } from '../browser/support/host.js';
import { STEPS } from '../browser/support/letters.js';
import { seeded } from '../browser/support/random.js';

const walk = ([row, col, down, right], length) => Array.from({ length }, (_, i) => [row + down * i, col + right * i]);

/** `count` seeded lists of `length` different words. */
export function lists(count, length, words = pool) {
  const below = seeded(length);
  return Array.from({ length: count }, () => {
    const left = [...words];
    return Array.from({ length }, () => left.splice(below(left.length), 1)[0]);
  });
}

/** `count` seeded lists as the Classic level draws them: eight words of one theme, each theme in turn. */
export function classicLists(count) {
  const folder = new URL('src/content/en/themes/', root);
  const themes = readdirSync(folder).toSorted().map((name) => {
    const lines = readFileSync(new URL(name, folder), 'utf8').toUpperCase().split('\n');
    // Headers have a colon or brackets. A phrase loses its spaces, as it does in the grid.
    return lines.map((line) => line.replace(/[\s'’-]/g, '')).filter((line) => /^[A-Z]{2,11}$/.test(line));
  });
  const draws = themes.map((words) => lists(Math.ceil(count / themes.length), 8, words));
  return Array.from({ length: count }, (_, index) => draws[index % themes.length][Math.floor(index / themes.length)]);
}

/** A fresh instance of our wasm. */
export function ours() {
  const built = (name) => readFileSync(new URL(`target/bindgen/${name}`, root));
  const probe = runInThisContext(`(() => { ${built('probe.js')}; return wasm_bindgen; })()`);
  const { memory } = probe.initSync({ module: built('probe_bg.wasm') });
  return {
    name: 'ours',
    memory,
    make: (words, size, seed) => probe.board(words.join(' '), size, seed),
    read(text, words) {
      if (!text) return { grid: [], paths: [] };
      const [rows, ...lines] = text.split('\n');
      const paths = lines.map((line, index) => walk(line.split(' ').map(Number), words[index].length));
      return { grid: rows.trim().split(' ').map((row) => [...row]), paths };
    },
  };
}

export const blex = {
  name: 'blex',
  make: (words, size) =>
    new Blex({ cols: size, rows: size, dictionary: words, maxWords: words.length, backwardsProbability: 0.5 }),
  read: ({ grid, words }) => ({ grid, paths: words.map(({ path }) => path.map(({ x, y }) => [y, x])) }),
};

/** For each word, up to 200 tries of a random start and direction; then uniform A–Z filler. */
export const naive = {
  name: '200 tries',
  make(words, size, seed) {
    const below = seeded(seed);
    const grid = Array.from({ length: size }, () => Array(size).fill(''));
    const paths = [];
    for (const word of words) {
      for (let tries = 0; tries < 200; tries++) {
        const path = walk([below(size), below(size), ...STEPS[below(8)]], word.length);
        if (!path.every(([row, col], i) => grid[row]?.[col] === '' || grid[row]?.[col] === word[i])) continue;
        path.forEach(([row, col], i) => (grid[row][col] = word[i]));
        paths.push(path);
        break;
      }
    }
    return { grid: grid.map((row) => row.map((letter) => letter || String.fromCharCode(65 + below(26)))), paths };
  },
  read: (board) => board,
};
