// Starts the game, or says why it can't, and fetches what the game asks for later.
// Old syntax throughout, so that an old browser can read it.
(function () {
  'use strict';

  /** How long a download may take; and the worker's download of a whole build. */
  var PATIENCE_MS = 20000;
  var BUILD_PATIENCE_MS = 90000;

  var problem = element('problem');

  /**
   * @param {string} id
   * @returns {HTMLElement}
   */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /**
   * @param {string} name
   * @returns {string}
   */
  function message(name) {
    return problem.getAttribute('data-' + name) || '';
  }

  /** @param {string} text */
  function stop(text) {
    problem.textContent = text;
    problem.hidden = false;
  }

  /**
   * After a trap, or an exception that passed through it, the wasm does nothing more. So what it
   * saved at the last move is safe.
   * @param {any} error
   * @returns {boolean}
   */
  function crashed(error) {
    if (!(error instanceof WebAssembly.RuntimeError) && !/wasm-function/.test(error && error.stack)) return false;
    var dialog = document.querySelector('dialog[open]');
    if (dialog) /** @type {HTMLDialogElement} */ (dialog).close();
    // If a link was the cause, reloading must not open it again.
    history.replaceState(null, '', location.pathname);
    stop(message('crash'));
    return true;
  }

  /**
   * @param {string} base64
   * @returns {Uint8Array<ArrayBuffer>}
   */
  function bytesOf(base64) {
    return Uint8Array.from(atob(base64), function (byte) { return byte.charCodeAt(0); });
  }

  /** @returns {boolean} */
  function isModern() {
    return typeof WebAssembly === 'object' && !!window.CSS && CSS.supports('width', '1cqw');
  }

  /**
   * Every browser there is the system's own Safari underneath. An iPad calls itself a Mac.
   * @returns {boolean}
   */
  function isIos() {
    return /iPhone|iPad|iPod/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  }

  /** @param {unknown} error */
  function failedToLoad(error) {
    if (crashed(error)) return;
    stop(error instanceof WebAssembly.CompileError
      ? message('unreadable')
      : message('download'));
  }

  /**
   * Leaves the wasm in the worker's cache, or WebKit would download it again for the worker.
   * @param {Response} response
   */
  function keepForOffline(response) {
    // Plain http has no service workers, and the game needs none to play.
    if (!navigator.serviceWorker) return;
    var register = function () { navigator.serviceWorker.register('sw.js').catch(function () {}); };
    if (navigator.serviceWorker.controller || !window.caches) return register();
    caches.open('wordsearch ' + new URL('.', location.href))
      .then(function (cache) { return cache.put(response.url, response); })
      .then(register, register);
  }

  /**
   * @param {string} url
   * @returns {Promise<void>}
   */
  function startHosted(url) {
    // Only with these options does every engine use the page's preload.
    return fetch(url, { mode: 'no-cors', credentials: 'include' }).then(function (response) {
      var copy = response.clone();
      return startGame({ module_or_path: response }).then(function () { keepForOffline(copy); });
    });
  }

  /**
   * @template T
   * @param {number} milliseconds
   * @param {Promise<T>} work
   * @returns {Promise<T>}
   */
  function within(milliseconds, work) {
    return new Promise(function (resolve, reject) {
      var timer = setTimeout(function () { reject(new Error('the request stalled')); }, milliseconds);
      work.then(resolve, reject).then(function () { clearTimeout(timer); });
    });
  }

  /** @returns {string} A query that no cache has seen. */
  function freshQuery() {
    return '?fresh=' + Math.random().toString(36).slice(2);
  }

  /**
   * The integrity check tells the asset from a host's error page.
   * @param {string} id
   * @param {string} query
   * @returns {Promise<BufferSource>}
   */
  function assetBytes(id, query) {
    var asset = element(id);
    if (!address) return Promise.resolve(asset.textContent).then(bytesOf);
    var request = fetch(asset.getAttribute('href') + query, { integrity: asset.dataset.integrity });
    return within(PATIENCE_MS, request.then(function (response) { return response.arrayBuffer(); }));
  }

  /**
   * @param {string} id
   * @param {string} query
   * @returns {Promise<string>}
   */
  function assetText(id, query) {
    return assetBytes(id, query).then(function (bytes) { return new TextDecoder().decode(bytes); });
  }

  /**
   * Has the browser fetch and apply a script or a stylesheet, once. The one-file game has them already.
   * @param {string} id
   * @param {'script' | 'link'} tag
   * @param {string} query
   * @returns {Promise<unknown>}
   */
  function attach(id, tag, query) {
    var asset = element(id);
    if (!asset) return Promise.resolve();
    var attached = document.createElement(tag);
    if (tag === 'link') attached.setAttribute('rel', 'stylesheet');
    attached.setAttribute(tag === 'link' ? 'href' : 'src', asset.getAttribute('href') + query);
    attached.integrity = asset.dataset.integrity || '';
    return within(PATIENCE_MS, new Promise(function (resolve, reject) {
      attached.addEventListener('load', resolve);
      attached.addEventListener('error', function () { reject(new Error('the asset is missing or damaged')); });
      document.head.appendChild(attached);
    })).then(function () { asset.remove(); }, function (error) {
      attached.remove();
      throw error;
    });
  }

  /** @param {string} markup The project's own, checked against its hash. */
  function addToPage(markup) {
    var added = new DOMParser().parseFromString('<body>' + markup, 'text/html').body;
    while (added.firstChild) document.body.appendChild(added.firstChild);
  }

  /** @type {Partial<Record<Part, Promise<string>>>} Kept even if one fails, so that it never runs twice. */
  var runs = {};

  /**
   * @param {'album' | 'studio'} part
   * @param {string} query
   * @returns {Promise<string>}
   */
  function startModule(part, query) {
    var id = 'asset-' + part;
    return runs[part] || Promise.all([
      assetBytes(id, query).then(function (bytes) { return WebAssembly.compile(bytes); }),
      assetText(id + '-markup', query),
      attach(id + '-glue', 'script', query),
      // The studio's styles build on the album's, so they must come after them.
      (part === 'studio' ? load('album') : Promise.resolve('')).then(function () { return attach(id + '-style', 'link', query); })
    ]).then(function (parts) {
      addToPage(parts[1]);
      var run = runs[part] = (part === 'album' ? startAlbum : startStudio)({ module_or_path: parts[0] }).then(function () { return ''; });
      run.catch(crashed);
      return run;
    });
  }

  /** @type {Partial<Record<Part, Promise<string>>>} */
  var loads = {};
  /** @type {Partial<Record<Part, boolean>>} */
  var hasFailed = {};

  /**
   * @param {Part} part
   * @returns {Promise<string>}
   */
  function load(part) {
    var loading = loads[part];
    if (loading) return loading;
    loading = loads[part] = Promise.resolve(hasFailed[part] ? freshQuery() : '').then(function (query) {
      return part === 'themes' ? assetText('asset-themes', query) : startModule(part, query);
    });
    loading.catch(function () {
      delete loads[part];
      hasFailed[part] = true;
    });
    return loading;
  }

  /**
   * @returns {string | null} The page's list of assets, which differs from build to build.
   */
  function thisBuild() {
    var list = document.querySelector('meta[name=wordsearch-assets]');
    return list && list.getAttribute('content');
  }

  /**
   * A cache may answer a reload with the old build again, so a tab tries each step only once.
   * @param {string} build
   * @returns {boolean}
   */
  function claimReloadInto(build) {
    var step = 'wordsearch update ' + thisBuild() + ' to ' + build;
    try {
      if (sessionStorage.getItem(step)) return false;
      sessionStorage.setItem(step, 'tried');
      return true;
      // oxlint-disable-next-line no-unused-vars -- Old syntax needs the name.
    } catch (blocked) {
      var visit = /** @type {PerformanceNavigationTiming | undefined} */ (performance.getEntriesByType('navigation')[0]);
      return !!visit && visit.type !== 'reload';
    }
  }

  /**
   * A worker answers this request only once it has kept the whole build.
   * @returns {Promise<string | null>}
   */
  function newestBuild() {
    var hasWorker = navigator.serviceWorker && navigator.serviceWorker.controller;
    var request = fetch(location.origin + location.pathname + freshQuery(), { cache: 'no-store' });
    return within(hasWorker ? BUILD_PATIENCE_MS : PATIENCE_MS, request.then(function (response) {
      return response.ok ? response.text() : '';
    })).then(function (html) {
      var list = /name="wordsearch-assets" content="([^"]+)"/.exec(html);
      return list && html.includes('</html>') ? list[1] : null;
    });
  }

  /** @type {Promise<void> | undefined} */
  var updating;

  /** @returns {Promise<void>} Settles only if the page stays. */
  function update() {
    if (!address) return Promise.resolve();
    var link = location.href;
    updating = updating || newestBuild().then(function (build) {
      if (!build || build === thisBuild() || !claimReloadInto(build)) return;
      // The game may have tidied the address meanwhile.
      history.replaceState(history.state, '', link);
      location.reload();
      return new Promise(function () {});
    }).catch(function () {}).then(function () { updating = undefined; });
    return updating;
  }

  // A link to the wasm; in the one-file game, the wasm itself.
  var wasm = document.getElementById('wasm');
  var address = wasm && wasm.getAttribute('href');
  if (!wasm) {
    stop('The game has not been built yet. Run “cargo xtask play” in this folder, and open the address it prints.');
  } else if (!isModern()) {
    stop(isIos()
      ? message('old-ios')
      : message('old-browser'));
  } else if (address && location.protocol === 'file:') {
    stop(message('disk'));
  } else if (typeof startGame === 'undefined') {
    failedToLoad(null);
  } else {
    window.wordsearch = { load: load, update: update };
    addEventListener('error', function (event) { crashed(event.error); });
    addEventListener('unhandledrejection', function (event) { crashed(event.reason); });
    (address ? startHosted(address) : startGame({ module_or_path: bytesOf(wasm.textContent) })).catch(failedToLoad);
  }
})();
