import { readPdf } from './paper.js';

/** Waits until the browser's own Print command has the album to draw its sheet. */
export const albumLoaded = (page) => page.evaluate(() => window.wordsearch.load('album'));

/** Prints the page, and returns the text of each sheet of paper without its white space. */
export async function printed(page, format = 'A4') {
  await albumLoaded(page);
  return (await readPdf(await page.pdf({ format }))).map(textOf);
}

export const textOf = ({ items }) => squeezed(items.map(({ text }) => text).join(''));

export const squeezed = (text) => text.normalize('NFKC').replaceAll(/\s/g, '');
