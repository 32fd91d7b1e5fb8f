// Judges any generator's board. The yardsticks for rude words are five public English lists: cuss,
// badwords-list and @dsojevic/profanity-list (MIT), naughty-words (LDNOOBW, CC-BY-4.0) and profane-words (WTFPL).
import { createRequire } from 'node:module';
import badwords from 'badwords-list';
import { cuss } from 'cuss';
import naughty from 'naughty-words';
import profane from 'profane-words';
import { STEPS, isInside } from '../browser/support/letters.js';

const spellable = (words) => words.filter((word) => /^\S{3,}$/.test(word)).map((word) => word.toUpperCase());

// An entry has spellings apart by `|`, in which `*` lets a letter repeat.
const rated = createRequire(import.meta.url)('@dsojevic/profanity-list/en.json');
const spellings = (entries) => spellable(entries.flatMap(({ match }) => match.replaceAll('*', '').split('|')));

export const YARDSTICKS = {
  'profanity-list': spellings(rated),
  '… its racial and LGBTQ slurs': spellings(rated.filter(({ tags }) => tags?.some((tag) => ['racial', 'lgbtq'].includes(tag)))),
  'profane-words': spellable(profane),
  'cuss, rated 2': spellable(Object.keys(cuss).filter((word) => cuss[word] === 2)),
  'badwords-list': spellable(badwords.array),
  'naughty-words': spellable(naughty.en),
};

// Model-labelled: the commonest hits of cuss and badwords-list that are fragments, everyday words or not English.
export const HARMLESS = new Set(
  `BULE BUNG CHUG CIPA ERO EVL FLOO GEEZ GENI GOD HORK IKWE KWA MAMS ORGA PAWN PAYO RERE SHAV SPIT TANG TEEZ UCK VIBR
  WETB WHOP`.split(/\s+/),
);

/** Every row, column and diagonal, both ways, as one text with the cell of each character. */
function unroll(grid) {
  let text = '';
  const cells = [];
  for (const [down, right] of STEPS) {
    for (let index = 0; index < grid.length ** 2; index++) {
      let [row, col] = [Math.floor(index / grid.length), index % grid.length];
      if (grid[row - down]?.[col - right]) continue;
      for (; grid[row]?.[col]; row += down, col += right) {
        cells[text.length] = [row, col];
        text += grid[row][col];
      }
      text += ' ';
    }
  }
  return { text, cells };
}

/** A test of whether a word reads on the board anywhere but inside one placement. */
function strayIn({ text, cells }, paths) {
  return (word) => {
    for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
      if (!paths.some((path) => isInside(cells.slice(at, at + word.length), path))) return true;
    }
    return false;
  };
}

/** Gives a function from a board to those of `words` that stray on it. Each has three letters or more. */
export function finder(words) {
  const byStart = new Map();
  for (const word of words) byStart.set(word.slice(0, 3), [...(byStart.get(word.slice(0, 3)) ?? []), word]);
  return ({ grid, paths }) => {
    const lines = unroll(grid);
    const read = [];
    for (let at = 0; at < lines.text.length; at++) {
      for (const word of byStart.get(lines.text.slice(at, at + 3)) ?? []) {
        if (lines.text.startsWith(word, at)) read.push(word);
      }
    }
    return read.filter(strayIn(lines, paths));
  };
}

export function judge(board, words) {
  const { paths } = board;
  const strays = strayIn(unroll(board.grid), paths);
  const used = paths.flat().map(String);
  const verdict = {
    incomplete: paths.length < words.length,
    twice: words.some(strays),
    overlapping: paths.some((path, i) => paths.slice(0, i).some((other) => path.filter((cell) => isInside([cell], other)).length > 1)),
  };
  return { ...verdict, fair: !Object.values(verdict).includes(true), crossings: used.length - new Set(used).size };
}
