import jsQR from 'jsqr';
import { fixture } from './support/host.js';
import { Player } from './support/player.js';
import { expect, test } from './support/test.js';

const [garden, hindi, pond] = fixture('v1/links.txt').split('\n');

/** Scans a screenshot, as a camera would. */
async function scan(locator) {
  const png = [...(await locator.screenshot())];
  const { pixels, side } = await locator.evaluate(async (_, bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.width).getContext('2d');
    context.drawImage(image, 0, 0);
    return { pixels: context.getImageData(0, 0, image.width, image.width).data.join(), side: image.width };
  }, png);
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), side, side, { inversionAttempts: 'dontInvert' })?.data;
}

test('a link opens the same board for someone else, without the finds', async ({ game, browser }) => {
  await game.find(2);
  const link = await game.link();
  expect(link.split('#')[1].length).toBeLessThanOrEqual(300);
  const friend = await new Player(await browser.newPage(), link).open();
  expect(await friend.board()).toEqual(await game.board());
  await expect(friend.found).toHaveCount(0);
  await friend.page.close();
});

test('a link is shared by QR code, by copying and by the share sheet', async ({ visitor: game, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data.url)));
  await page.emulateMedia({ colorScheme: 'dark' });
  await game.open();
  await game.choose('Share');
  const link = await page.getByLabel('Link').inputValue();
  expect(await scan(page.getByRole('img', { name: 'QR code' }))).toBe(link);
  await expect(page.getByText('works only on this computer')).toBeVisible();
  await game.press('Copy');
  await expect(page.getByRole('dialog')).toContainText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await game.press('Send…');
  expect(await page.evaluate(() => window.shared)).toBe(link);
});

test('a link too long for a QR code says so, and still opens', async ({ game, page }) => {
  await game.make(Array.from({ length: 20 }, (_, index) => `word${index}x | ${'a long clue '.repeat(20)}`).join('\n'));
  await game.choose('Share');
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  await expect(page.getByRole('img')).toHaveCount(0);
  const other = await game.newTab(await page.getByLabel('Link').inputValue());
  expect(await other.board()).toEqual(await game.board());
});

test('the links of version 1 open whole', async ({ game, page }) => {
  for (const [link, title, said] of [[garden, 'In the garden', 'Solved'], [hindi, 'जानवर', 'Solved'], [pond, 'Pond life', 'Well done!']]) {
    await game.open(`${game.url}#${link}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await game.find();
    await expect(game.status).toContainText(said);
  }
});

test('a link opens with the punctuation that a chat left on it', async ({ visitor, page }) => {
  for (const after of [').%20', ';', ':', '"', "'", '>', ']', '*', '…', '。', '_', '…”),']) {
    await page.goto('about:blank');
    await visitor.open(`${visitor.url}#${garden}${after}`);
    await expect(visitor.status, after).not.toContainText('link');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('In the garden');
  }
});

test('a link opened in mid-game can be undone, and keeps its progress over a reload', async ({ game, page }) => {
  await game.find(2);
  const before = await game.board();
  await game.open(`${game.url}#${garden}`);
  await game.press('Undo');
  expect(await game.board()).toEqual(before);
  expect(page.url()).toBe(game.url);

  await game.open(`${game.url}#${garden}`);
  await expect(game.found).toHaveCount(0);
  await game.find(3);
  await game.reload();
  await expect(game.found).toHaveCount(3);
  await game.choose('2 of 8 found');
  expect(await game.board()).toEqual(before);
});

test('a bad link names its cause and leaves a playable game', async ({ visitor }) => {
  const game = await visitor.open(`${visitor.url}#%E0%A4<b>`);
  await expect(game.status).toContainText('damaged');
  await game.find();
  await expect(game.won).toBeVisible();
});
