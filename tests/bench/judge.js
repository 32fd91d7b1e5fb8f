// Judges any generator's board. The yardsticks for rude words are five public lists: cuss,
// badwords-list and @dsojevic/profanity-list (MIT), naughty-words (LDNOOBW, CC-BY-4.0) and profane-words (WTFPL).
// Only cuss and naughty-words go beyond English.
import { createRequire } from 'node:module';
import badwords from 'badwords-list';
import { cuss } from 'cuss';
import { cuss as cussEs } from 'cuss/es';
import { cuss as cussFr } from 'cuss/fr';
import { cuss as cussIt } from 'cuss/it';
import { cuss as cussPt } from 'cuss/pt';
import { cuss as cussPtPt } from 'cuss/pt-pt';
import naughty from 'naughty-words';
import profane from 'profane-words';
import { STEPS, isInside } from '../browser/support/letters.js';
import { spell } from './generators.js';

const spellable = (words) => words.filter((word) => /^\S{3,}$/.test(word)).map((word) => word.toUpperCase());
const ratedTwo = (list) => Object.keys(list).filter((word) => list[word] === 2);

// An entry has spellings apart by `|`, in which `*` lets a letter repeat.
const rated = createRequire(import.meta.url)('@dsojevic/profanity-list/en.json');
const spellings = (entries) => spellable(entries.flatMap(({ match }) => match.replaceAll('*', '').split('|')));

export const YARDSTICKS = {
  'profanity-list': spellings(rated),
  '… its racial and LGBTQ slurs': spellings(rated.filter(({ tags }) => tags?.some((tag) => ['racial', 'lgbtq'].includes(tag)))),
  'profane-words': spellable(profane),
  'cuss, rated 2': spellable(ratedTwo(cuss)),
  'badwords-list': spellable(badwords.array),
  'naughty-words': spellable(naughty.en),
};

// Model-labelled: the commonest hits of cuss and badwords-list that are fragments, everyday words or not English.
export const HARMLESS = new Set(
  `BULE BUNG CHUG CIPA ERO EVL FLOO GEEZ GENI GOD HORK IKWE KWA MAMS ORGA PAWN PAYO RERE SHAV SPIT TANG TEEZ UCK VIBR
  WETB WHOP`.split(/\s+/),
);

const CUSS = { es: cussEs, fr: cussFr, it: cussIt, pt: { ...cussPt, ...cussPtPt } };

/** The public lists of a language other than English, as its grids would spell them. */
export function yardsticksOf(language) {
  const spelled = (words) => {
    // I and J may also meet in two cells.
    const forms = spellable(words).map((word) => spell(word, language)).flatMap((word) => [word, word.replaceAll('Ĳ', 'IJ')]);
    return [...new Set(forms)].filter((word) => word.length >= 3);
  };
  const lists = { 'naughty-words': spelled(naughty[language]) };
  return CUSS[language] ? { ...lists, 'cuss, rated 2': spelled(ratedTwo(CUSS[language])) } : lists;
}

// Model-labelled: the commonest hits of those lists that are fragments, names or everyday words, though
// some have a second, slang sense.
export const HARMLESS_IN = Object.fromEntries(
  Object.entries({
    es: `ANDA ANIZ ASNO BOLAS BOLLO CACHA COLA COLON COSO LECHE LECHES PALO PARGO PELOTAS PEPA PIPE POPA REATA RIATA
    SOBO TONGA TORDO TRAGA TRIO VETE`,
    fr: `BOULE DOES ESQUE FLUTE GOSSE GRAINE GROS LIMER MELON METTRE MEUF MINOU MOULE PELER PLUME POCHE POIL QUEUE RAB
    SAUTER TAPER TATER`,
    de: 'MUFTI',
    pt: 'AMADOR ARANHA COMER MAMA',
    it: 'BIGA CASCI CUCCO FALLI FALLO FAVA MONTA PESCE PULA SUINA SUINE TERGA TIRARE',
    nl: 'ANITA ASBAK BALEN BEKKEN BEURT GAT GRIET HOL KANEN KNOR MATJE PAAL PALEN POT TOETER',
  }).map(([language, words]) => [language, new Set(words.split(/\s+/))]),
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
