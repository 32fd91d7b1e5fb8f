// Putting new builds on a host, and telling which one a page runs.
import { createHash } from 'node:crypto';

export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Which script and wasm the page is running. */
export const running = (page) =>
  page.evaluate(async () => {
    const bytes = await (await fetch(document.getElementById('wasm').href)).arrayBuffer();
    const [section] = WebAssembly.Module.customSections(await WebAssembly.compile(bytes), 'b');
    return [window.build ?? 1, section ? new Uint8Array(section).at(-1) : 1];
  });

/** Replaces the host's files with a build whose script and wasm both carry `number`. */
export function deploy(host, number) {
  const additions = { 'game.': [0, 3, 1, 'b'.charCodeAt(0), number], 'glue.': `;window.build = ${number};` };
  host.first ??= host.files;
  host.files = new Map(host.first);
  for (const [prefix, addition] of Object.entries(additions)) {
    const old = host.named(prefix);
    const bytes = Buffer.concat([host.files.get(old), Buffer.from(addition)]);
    const name = old.replace(/\.\w+\./, `.${createHash('sha256').update(bytes).digest('hex').slice(0, 10)}.`);
    host.files.delete(old);
    host.files.set(name, bytes).set('index.html', `${host.files.get('index.html')}`.replaceAll(old, name));
  }
}
