import { deploy, installed, running } from './support/builds.js';
import { expect, test } from './support/test.js';

test.use({ serviceWorkers: 'allow' });

test.beforeEach(({ game }) => installed(game.page));

test('after one visit it works with the server gone', async ({ game, host }) => {
  await game.find(1);
  await game.cdp('Network.clearBrowserCache');
  host.stop();
  await game.reload();
  await expect(game.found).toHaveCount(1);
  await game.open(`${host.url}index.html?from=home`);
  await game.choose('Daily');
  await game.find();
  await expect(game.won).toBeVisible();
});

test('a server that never answers does not keep the game from opening', async ({ game, host }) => {
  host.stalled = true;
  await game.reload();
  await expect(game.page.getByRole('gridcell')).toHaveCount(144);
});

test('an update leaves a game alone, and is in use at the next visit, also offline', async ({ game, host, page }) => {
  await game.find(2);
  deploy(host, 2);
  expect(await running((await game.newTab()).page)).toEqual([2, 2]);
  await game.find(3);
  expect(await running(page)).toEqual([1, 1]);
  host.stop();
  await game.reload();
  expect(await running(page)).toEqual([2, 2]);
  await expect(game.found).toHaveCount(3);
});

for (const [kind, spoil] of Object.entries({
  missing: (files, name) => files.delete(name),
  wrong: (files, name) => files.set(name, 'a host’s own error page'),
})) {
  test(`a build with a ${kind} wasm is not used until it is whole`, async ({ game, host, page }) => {
    deploy(host, 2);
    spoil(host.files, host.named('game.'));
    await game.reload();
    expect(await running(page)).toEqual([1, 1]);
    deploy(host, 2);
    await game.reload();
    expect(await running(page)).toEqual([2, 2]);
  });
}

test('a half-uploaded page is neither shown nor kept', async ({ game, host, page }) => {
  deploy(host, 2);
  const whole = host.files.get('index.html');
  const marks = ['<html', '</title>', 'wordsearch-assets', '</head>', 'id="?grid', '<template', 'html>\n$'];
  for (const length of [0, 5, ...marks.map((mark) => whole.search(mark))]) {
    host.files.set('index.html', Buffer.from(whole.slice(0, length)));
    await game.reload();
    expect(await running(page), `cut at ${length}`).toEqual([1, 1]);
  }
  host.stop();
  await game.reload();
  expect(await running(page)).toEqual([1, 1]);
});

test('a page is known to be cut short at whichever byte it ends', async ({ context, host }) => {
  const missed = await context.serviceWorkers()[0].evaluate((bytes) => {
    const upTo = (length) => new TextDecoder().decode(new Uint8Array(bytes).subarray(0, length));
    return [...bytes.keys()].filter((length) => !self.isCutShort(upTo(length))).map(upTo);
  }, [...host.files.get('index.html')]);
  expect(missed).toEqual([`${host.files.get('index.html')}`.trimEnd()]);
});

for (const other of ['<!doctype html>\n<html lang="en"><h1>Recipes</h1></html>', '<!doctype html>\n<h1>Recipes</h1>']) {
  test(`another site that takes the address is shown: ${JSON.stringify(other)}`, async ({ host, page }) => {
    host.files.set('index.html', other).set('/favicon.ico', 'icon');
    for (const address of [host.url, `${host.url}index.html`]) {
      await page.goto(address);
      await expect(page.getByRole('heading')).toHaveText('Recipes');
    }
  });
}

test('a host that redirects index.html to the folder still brings updates', async ({ game, host, page }) => {
  host.answers.set(`${host.url}index.html`, [308, '', { location: host.url }]);
  deploy(host, 2);
  await game.open(`${host.url}index.html`);
  expect(await running(page)).toEqual([2, 2]);
});

test('a damaged asset in the cache is fetched again', async ({ game, page }) => {
  await page.evaluate(async () => (await caches.open((await caches.keys())[0])).put(document.getElementById('wasm').href, new Response('')));
  await game.reload();
  expect(await running(page)).toEqual([1, 1]);
});

test('old builds are cleared away', async ({ game, host, page }) => {
  for (const number of [2, 3, 4]) {
    deploy(host, number);
    await game.reload();
  }
  const kept = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
  expect(kept.filter((url) => url.includes('/game.'))).toHaveLength(2);
});

test('the manifest is valid and its icons exist', async ({ game, host }) => {
  const { errors, data } = await game.cdp('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data);
  expect(display).toBe('standalone');
  expect(icons.filter(({ src }) => host.files.has(src)).map(({ sizes }) => sizes)).toEqual(['any', '192x192', '512x512']);
});

test('without service workers the game simply plays', async ({ game, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await game.reload();
  await game.find();
  await expect(game.won).toBeVisible();
});
