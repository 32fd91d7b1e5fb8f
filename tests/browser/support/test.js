import { test as base, expect } from '@playwright/test';
import { startHost } from './host.js';
import { Player } from './player.js';

export { expect };
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },

  /** A player who has not opened the page yet. Any uncaught or logged error fails the test. */
  visitor: async ({ page, context, host, locale }, use) => {
    const errors = [];
    context.on('weberror', (event) => errors.push(event.error().message));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(new Player(page, host.url, locale.slice(0, 2)));
    expect(errors).toEqual([]);
  },

  /** A test is quicker than any person, and would outrun the album. Those of loading use `visitor`. */
  game: async ({ visitor }, use) => {
    await visitor.open();
    await visitor.whole();
    await use(visitor);
  },
});
