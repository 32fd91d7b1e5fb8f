// Putting new builds on a host, and telling which one a page runs.
import { createHash } from 'node:crypto';

export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Which page and wasm are running. */
export const running = (page) =>
  page.evaluate(async () => {
    const bytes = await (await fetch(document.getElementById('wasm').href)).arrayBuffer();
    const [section] = WebAssembly.Module.customSections(await WebAssembly.compile(bytes), 'b');
    return [Number(document.documentElement.dataset.build ?? 1), section ? new Uint8Array(section).at(-1) : 1];
  });

/** Replaces the host's files with a build whose page and wasm both carry `number`. */
export function deploy(host, number) {
  host.first ??= host.files;
  host.files = new Map(host.first);
  const old = host.named('game.');
  const bytes = Buffer.concat([host.files.get(old), Buffer.from([0, 3, 1, 'b'.charCodeAt(0), number])]);
  const name = old.replace(/\.\w+\./, `.${createHash('sha256').update(bytes).digest('hex').slice(0, 10)}.`);
  const page = `${host.files.get('index.html')}`.replaceAll(old, name).replace('<html', `<html data-build="${number}"`);
  host.files.delete(old);
  host.files.set(name, bytes).set('index.html', page);
}
