// The generator as wasm, with no page.
import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { classicLists, lists, naive, ours } from '../bench/generators.js';
import { HARMLESS, YARDSTICKS, finder, judge } from '../bench/judge.js';
import { root, pool } from './support/host.js';

const boards = (generator, wordLists) => wordLists.map((words, seed) => generator.read(generator.make(words, 12, seed), words));
const unfair = (generator, wordLists) => boards(generator, wordLists).filter((board, index) => !judge(board, wordLists[index]).fair);
const holding = (words, made) => made.map(finder(words)).filter((hits) => hits.length > 0).length;

test('no board is unfair, as those of the plain method often are', () => {
  const short = pool.filter((word) => word.length <= 4);
  expect(unfair(ours(), lists(1500, 8))).toEqual([]);
  expect(unfair(ours(), lists(1500, 8, short))).toEqual([]);
  expect(unfair(naive, lists(100, 8, short)).length).toBeGreaterThan(10);
});

test('Classic boards seldom hold a word of a public list, and never a common slur', () => {
  const slurs = 'ABO CHINK COON DAGO DYKE FAG GOOK GYP HOMO JAP KIKE MONG NIG PAKI SPAZ SPIC TARD WOG WOP YID'.split(' ');
  const [made, plain] = [boards(ours(), classicLists(3000)), boards(naive, classicLists(300))];
  expect(holding(slurs, made)).toBe(0);
  expect(holding(slurs, plain)).toBeGreaterThan(30);
  for (const [name, most] of [['cuss, rated 2', 0.02], ['badwords-list', 0.005], ['naughty-words', 0.005]]) {
    const words = YARDSTICKS[name].filter((word) => !HARMLESS.has(word));
    expect(holding(words, made) / made.length, name).toBeLessThan(most);
    expect(holding(words, plain) / plain.length, name).toBeGreaterThan(0.2);
  }
});

test('filler never extends a rude stem that stands inside a listed word', () => {
  const words = ['PEACOCK', 'BLUETIT', 'SUSSEX', 'RACCOON', 'GRASS', 'SCRAPE', 'YOYO', 'ASSIST'];
  expect(holding(YARDSTICKS['naughty-words'], boards(ours(), Array(500).fill(words)))).toBe(0);
});

test('a seed gives the same board natively and in wasm', () => {
  const wordLists = [...lists(40, 8), ...lists(5, 22), ['AB'], ['ΓΑΤΑ', 'ΣΚΥΛΟΣ']];
  const input = wordLists.map((words) => JSON.stringify(words)).join('\n');
  const printed = execFileSync('cargo', ['run', '--quiet', '--example', 'boards', '--', '--seed', '0'], { cwd: root, input });
  const wasm = ours();
  expect(`${printed}`.trim().split('\n').map((line) => JSON.parse(line).grid)).toEqual(
    wordLists.map((words, seed) => wasm.read(wasm.make(words, 12, seed), words).grid),
  );
});

test('100 words in 30×30 need under 4 MB', () => {
  const wasm = ours();
  for (const words of lists(10, 100)) expect(wasm.make(words, 30, 1)).toBeTruthy();
  expect(wasm.memory.buffer.byteLength).toBeLessThan(4e6);
});
