import { root } from './support/host.js';
import { expect, test } from './support/test.js';

test('before a build, the page says how to build it', async ({ page }) => {
  await page.goto(`${root}index.html`);
  await expect(page.getByRole('alert')).toContainText(/not been built.*cargo xtask play/);
});

test('opened from disk, the page says what to open instead', async ({ page }) => {
  await page.goto(`${root}dist/index.html`);
  await expect(page.getByRole('alert')).toContainText(/from disk.*cargo xtask play/);
});

test('a browser without WebAssembly is told so', async ({ page, host }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(host.url);
  await expect(page.getByRole('alert')).toContainText('too old');
});

for (const missing of ['game.', 'say-en.']) {
  test(`without ${missing}*, the page asks for a reload`, async ({ page, host }) => {
    host.files.delete(host.named(missing));
    await page.goto(host.url);
    await expect(page.getByRole('alert')).toContainText(/could not be downloaded.*reload/);
  });
}

test('a wasm file that the browser cannot read is reported', async ({ page, host }) => {
  host.files.set(host.named('game.'), Buffer.from('not wasm'));
  await page.goto(host.url);
  await expect(page.getByRole('alert')).toContainText('could not read');
});

test('a host that does not know the wasm media type still serves a game', async ({ visitor, host }) => {
  const name = host.named('game.');
  await visitor.page.route(`**/${name}`, (route) => route.fulfill({ body: host.files.get(name), contentType: 'application/octet-stream' }));
  await visitor.open();
  await expect(visitor.page.getByRole('gridcell')).toHaveCount(144);
});

for (const [device, userAgent, touchPoints, advice] of [
  ['iPhone', 'Mozilla/5.0 (iPhone; CPU iPhone OS 15_8 like Mac OS X)', 5, 'needs iOS 16'],
  ['iPad', 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_6)', 5, 'needs iOS 16'],
  ['Mac', 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_6)', 0, 'Use a current Chrome'],
]) {
  test(`an old ${device} is told: ${advice}`, async ({ page, host }) => {
    await page.addInitScript(([agent, points]) => {
      Object.defineProperties(navigator, { userAgent: { value: agent }, maxTouchPoints: { value: points } });
      CSS.supports = () => false;
    }, [userAgent, touchPoints]);
    await page.goto(host.url);
    await expect(page.getByRole('alert')).toContainText(advice);
  });
}
