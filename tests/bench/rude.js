// How often a word of a public list reads by accident on a Classic board, in each language.
// `node tests/bench/rude.js --hits` also names the words, for whoever extends a list.
import { percent, table } from './figures.js';
import { blex, classicLabels, classicLists, naive, ours, spell } from './generators.js';
import { HARMLESS, HARMLESS_IN, YARDSTICKS, finder, yardsticksOf } from './judge.js';

const BOARDS = 10_000;
const wasm = ours();

/** Each board's stray words of all the `yardsticks` at once, since reading a board is the slow part. */
const strays = (boards, ...yardsticks) => boards.map(finder([...new Set(yardsticks.flatMap(Object.values).flat())]));

function figure(found, words, harmless, name) {
  const listed = new Set(words);
  const hits = found.map((it) => it.filter((word) => listed.has(word))).filter((it) => it.length > 0);
  const harmful = hits.filter((it) => it.some((word) => !harmless.has(word)));
  if (name && process.argv.includes('--hits')) {
    const counts = new Map();
    for (const word of hits.flatMap((it) => [...new Set(it)])) counts.set(word, (counts.get(word) ?? 0) + 1);
    console.log(`${name}: ${[...counts].toSorted((a, b) => b[1] - a[1]).map((it) => it.join(' ')).join(', ')}`);
  }
  return `${percent(hits.length / found.length)} (${percent(harmful.length / found.length)})`;
}

function english() {
  const [generators, lists] = [[wasm, blex, naive], classicLists(BOARDS)];
  const found = generators.map((it) => strays(lists.map((words, index) => it.read(it.make(words, 12, index), words)), YARDSTICKS));
  const row = ([name, words]) => [name, ...found.map((it, lane) => figure(it, words, HARMLESS, lane === 0 && `en ${name}`))];
  table([['English', ...generators.map(({ name }) => name)], ...Object.entries(YARDSTICKS).map(row)]);
}

/** Fails if the game and this script spell a word differently, or if there is no board. */
function verified(text, words) {
  const board = wasm.read(text, words);
  const placed = board.paths.map((path) => path.map(([row, col]) => board.grid[row]?.[col]).join(''));
  if (`${placed}` !== `${words}`) throw new Error(`${words} came out as ${placed}`);
  return board;
}

/** A language's boards, and those of the same cells with only English's check. */
function deal(language) {
  const [checked, unchecked] = [[], []];
  classicLabels(BOARDS, language).forEach((labels, index) => {
    const words = labels.map((label) => spell(label, language));
    checked.push(verified(wasm.makeIn(language, labels, 12, index), words));
    // Only Dutch keeps IJ in one cell, so a letter of no rude word stands in for it.
    const text = wasm.make(words.map((word) => word.replaceAll('Ĳ', 'Þ')), 12, index);
    unchecked.push(verified(text?.replaceAll('Þ', 'Ĳ'), words));
  });
  return { checked, unchecked };
}

function otherLanguages() {
  const names = ['profanity-list', 'cuss, rated 2', 'badwords-list', 'naughty-words'];
  const [own, inEnglish] = [[['Own language', 'List', 'Words', 'ours', 'English check only']], [['English words', ...names]]];
  for (const [language, harmless] of Object.entries(HARMLESS_IN)) {
    const [boards, yardsticks] = [deal(language), yardsticksOf(language)];
    const [checked, unchecked] = [strays(boards.checked, yardsticks, YARDSTICKS), strays(boards.unchecked, yardsticks)];
    for (const [name, words] of Object.entries(yardsticks)) {
      own.push([language, name, words.length, figure(checked, words, harmless, `${language} ${name}`), figure(unchecked, words, harmless)]);
    }
    inEnglish.push([language, ...names.map((name) => figure(checked, YARDSTICKS[name], HARMLESS, `${language}, English ${name}`))]);
  }
  table(own);
  table(inEnglish);
}

console.log(`\nAny hit (less the harmless), on ${BOARDS.toLocaleString('en')} Classic boards`);
english();
otherLanguages();
