// Hosts that do not answer for the bare folder with index.html.
import { deploy, installed, running } from './support/builds.js';
import { expect, test } from './support/test.js';

test.use({ serviceWorkers: 'allow' });

for (const [kind, answer] of Object.entries({
  lists: [200, '<html><h1>Index of /games/word-search</h1></html>'],
  refuses: [403, '<html><h1>Forbidden</h1></html>'],
  'fails on': [500, ''],
  redirects: [302, '', { location: '/' }],
})) {
  test(`where a host ${kind} the folder, index.html opens again, updates and works offline`, async ({ visitor: game, host, page }) => {
    host.answers.set(host.url, answer);
    await game.open(`${host.url}index.html`);
    await installed(page);
    await game.find(1);
    await game.reload();
    deploy(host, 2);
    await game.reload();
    expect(await running(page)).toEqual([2, 2]);

    host.files.set('index.html', Buffer.alloc(0));
    await game.reload();
    deploy(host, 2);
    // An installed game starts at the folder.
    await game.open(host.url);

    await game.cdp('Network.clearBrowserCache');
    host.stop();
    await game.open(`${host.url}index.html`);
    await expect(game.found).toHaveCount(1);
  });
}
