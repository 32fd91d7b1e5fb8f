// Starts the game, or says why it can't, and fetches what the game asks for later.
// Old syntax throughout, so that an old browser can read it.
(function () {
  'use strict';

  /** How long the worker's download of a whole build may take. */
  var BUILD_PATIENCE_MS = 90000;

  // Neither is there until the game has been built.
  var assets = window.wordsearch && window.wordsearch.assets;
  var language = window.wordsearch && window.wordsearch.language;
  var problem = /** @type {HTMLElement} */ (document.getElementById('problem'));

  /**
   * @param {string} name
   * @returns {string} In English, if the visitor's language has not come.
   */
  function message(name) {
    var isWaiting = document.body.hasAttribute('data-waiting');
    var names = isWaiting ? ['english-' + name, 'english-download'] : [name];
    return names.map(function (it) { return problem.getAttribute('data-' + it); }).filter(Boolean)[0] || '';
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

  /** The worker's address tells it which languages to keep. */
  function register() {
    if (address && navigator.serviceWorker) navigator.serviceWorker.register('sw.js?' + language.speech().code + '+' + language.words()).catch(function () {});
  }

  /**
   * Leaves the wasm in the worker's cache, or WebKit would download it again for the worker.
   * @param {Response} response
   */
  function keepForOffline(response) {
    // Plain http has no service workers, and the game needs none to play.
    if (!navigator.serviceWorker) return;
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
    return Promise.all([fetch(url, { mode: 'no-cors', credentials: 'include' }), spoken]).then(function (arrived) {
      var copy = arrived[0].clone();
      return startGame({ module_or_path: arrived[0] }).then(function () { keepForOffline(copy); });
    });
  }

  /**
   * @param {string} markup The project's own, checked against its hash.
   * @param {Element | null} next What it goes before.
   */
  function addToPage(markup, next) {
    var added = new DOMParser().parseFromString('<body>' + markup, 'text/html').body;
    language.translate(added);
    while (added.firstChild) document.body.insertBefore(added.firstChild, next);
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
      assets.linked(id, query).then(function (bytes) { return WebAssembly.compile(bytes); }),
      assets.linked(id + '-markup', query).then(assets.text),
      assets.attach(id + '-glue', 'script', query),
      // The studio's styles build on the album's, so they must come after them.
      Promise.resolve(part === 'studio' ? load('album') : language.loadLater()).then(function () { return assets.attach(id + '-style', 'link', query); })
    ]).then(function (parts) {
      // A program that opens the Menu must find its Daily and Make a puzzle first.
      addToPage(parts[1], part === 'album' ? document.getElementById('game') : null);
      if (part === 'album') window.offerLanguages(register);
      var run = runs[part] = (part === 'album' ? startAlbum : startStudio)({ module_or_path: parts[0] }).then(function () { return ''; });
      run.catch(crashed);
      return run;
    });
  }

  /**
   * @param {Part} part
   * @returns {Promise<string>}
   */
  function load(part) {
    return part === 'themes' ? language.themes() : assets.once(part, function (query) { return startModule(part, query); });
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
    var url = location.origin + location.pathname + assets.freshQuery();
    return assets.download(url, { cache: 'no-store' }, function (response) {
      return response.ok ? response.text() : '';
    }, hasWorker ? BUILD_PATIENCE_MS : undefined).then(function (html) {
      var list = /name="wordsearch-assets" content="([^"]+)"/.exec(html);
      // As a string, the end tag would stand in the page, and make half of one pass for whole.
      return list && /<\/html>/.test(html) ? list[1] : null;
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
    return;
  }
  var isOnDisk = !!address && location.protocol === 'file:';
  var spoken = isOnDisk || !window.fetch ? null : language.start();
  if (!isModern()) {
    var tooOld = function () { stop(message(isIos() && !document.body.hasAttribute('data-waiting') ? 'old-ios' : 'old-browser')); };
    if (spoken) spoken.then(tooOld, tooOld);
    else tooOld();
  } else if (!spoken) {
    stop(message('disk'));
  } else {
    window.wordsearch.load = load;
    window.wordsearch.update = update;
    addEventListener('error', function (event) { crashed(event.error); });
    addEventListener('unhandledrejection', function (event) { crashed(event.reason); });
    var started = address ? startHosted(address) : spoken.then(function () { return startGame({ module_or_path: assets.linked('wasm', '') }); });
    started.catch(function (error) {
      var report = function () { failedToLoad(error); };
      Promise.resolve(spoken).then(report, report);
    });
  }
})();
