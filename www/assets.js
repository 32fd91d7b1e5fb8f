// Fetching the game's files from its host, or reading them from the one-file game.
// Old syntax throughout, so that an old browser can read it.
window.wordsearch = /** @type {Window['wordsearch']} */ ({});
window.wordsearch.assets = (function () {
  'use strict';

  /** How long a download may take. */
  var PATIENCE_MS = 20000;

  /**
   * @param {string} base64
   * @returns {Uint8Array<ArrayBuffer>}
   */
  function bytesOf(base64) {
    return Uint8Array.from(atob(base64), function (byte) { return byte.charCodeAt(0); });
  }

  /**
   * @template T
   * @param {Promise<T>} work
   * @param {number} [milliseconds]
   * @returns {Promise<T>}
   */
  function within(work, milliseconds) {
    return new Promise(function (resolve, reject) {
      var timer = setTimeout(function () { reject(new Error('the request stalled')); }, milliseconds || PATIENCE_MS);
      work.then(resolve, reject).then(function () { clearTimeout(timer); });
    });
  }

  /**
   * A request that is given up is also ended, or it would keep one of the browser's few connections from its retry.
   * @template T
   * @param {string} url
   * @param {RequestInit} options
   * @param {(response: Response) => Promise<T> | T} read
   * @param {number} [milliseconds]
   * @returns {Promise<T>}
   */
  function download(url, options, read, milliseconds) {
    var request = new AbortController();
    options.signal = request.signal;
    var work = within(fetch(url, options).then(read), milliseconds);
    work.catch(function () { request.abort(); });
    return work;
  }

  /** @returns {string} A query that no cache has seen. */
  function freshQuery() {
    return '?fresh=' + Math.random().toString(36).slice(2);
  }

  /**
   * The one-file game has an element for each file, by its name.
   * @param {string} name
   * @param {string | undefined} integrity Tells the file from a host's error page.
   * @param {string} query
   * @returns {Promise<BufferSource>}
   */
  function bytes(name, integrity, query) {
    var inlined = document.getElementById(name);
    if (inlined) return Promise.resolve(inlined.textContent).then(bytesOf);
    return download(name + query, { integrity: integrity }, function (response) { return response.arrayBuffer(); });
  }

  /**
   * @param {BufferSource} content
   * @returns {string}
   */
  function text(content) {
    return new TextDecoder().decode(content);
  }

  /**
   * @param {string} id That of an element that links to the file, or holds it.
   * @param {string} query
   * @returns {Promise<BufferSource>}
   */
  function linked(id, query) {
    var asset = /** @type {HTMLElement} */ (document.getElementById(id));
    return bytes(asset.getAttribute('href') || id, asset.dataset.integrity, query);
  }

  /**
   * Has the browser fetch and apply a script or a stylesheet, once. The one-file game has them already.
   * @param {string} id
   * @param {'script' | 'link'} tag
   * @param {string} query
   * @returns {Promise<unknown>}
   */
  function attach(id, tag, query) {
    var asset = document.getElementById(id);
    if (!asset) return Promise.resolve();
    var attached = document.createElement(tag);
    if (tag === 'link') attached.setAttribute('rel', 'stylesheet');
    attached.setAttribute(tag === 'link' ? 'href' : 'src', asset.getAttribute('href') + query);
    attached.integrity = asset.dataset.integrity || '';
    return within(new Promise(function (resolve, reject) {
      attached.addEventListener('load', resolve);
      attached.addEventListener('error', function () { reject(new Error('the asset is missing or damaged')); });
      document.head.appendChild(attached);
    })).then(function () { if (asset) asset.remove(); }, function (error) {
      attached.remove();
      throw error;
    });
  }

  /** @type {Record<string, Promise<any> | null>} `null` after a failure. */
  var loads = {};

  /**
   * Does some loading once. After a failure, the next call tries again past every cache.
   * @template T
   * @param {string} key
   * @param {(query: string) => Promise<T>} load
   * @returns {Promise<T>}
   */
  function once(key, load) {
    var loading = loads[key] || Promise.resolve(key in loads ? freshQuery() : '').then(load);
    loads[key] = loading;
    loading.catch(function () { loads[key] = null; });
    return loading;
  }

  return { download: download, freshQuery: freshQuery, bytes: bytes, text: text, linked: linked, attach: attach, once: once };
})();
