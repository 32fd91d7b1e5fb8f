// The build says what the source says, and nothing about the machine that made it.
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { root } from './support/host.js';
import { expect, test } from './support/test.js';

const source = (path) => readFileSync(new URL(path, root), 'utf8');

test('no file names a folder of the builder', ({ host }) => {
  const folders = [fileURLToPath(root), join(homedir(), '/'), process.env.CARGO_HOME, process.env.RUSTUP_HOME].filter((it) => it?.length > 1);
  for (const [name, bytes] of host.files) expect(folders.filter((folder) => bytes.includes(folder)), name).toEqual([]);
});

for (const [width, height, media] of [[360, 640, {}], [640, 360, { colorScheme: 'dark' }], [1280, 720, { forcedColors: 'active' }], [800, 1000, { media: 'print' }]]) {
  test(`minified styles compute as their source does at ${width}×${height}`, async ({ game, host, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce', ...media });
    const sheets = source('index.html').match(/www\/[\w/-]+\.css/g).map(source).join('');
    const differences = await game.page.evaluate((texts) => {
      for (const sheet of document.styleSheets) sheet.disabled = true;
      const [built, written] = texts.map((text) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(text);
        document.adoptedStyleSheets = [sheet];
        document.getAnimations().forEach((animation) => animation.cancel());
        return [...document.querySelectorAll('html, body, body :not([role=gridcell] ~ *)')].flatMap((element) => {
          const style = getComputedStyle(element);
          return [...style].filter((name) => !name.startsWith('--')).map((name) => `${element.localName}#${element.id} ${name}: ${style.getPropertyValue(name).replace(/^0% 0%$/, '0px 0px')}`);
        });
      });
      return built.flatMap((line, index) => (line === written[index] ? [] : [[line, written[index]]])).slice(0, 5);
    }, [/<style>(.*)<\/style>/s.exec(host.files.get('index.html'))[1], sheets]);
    expect(differences).toEqual([]);
  });
}
