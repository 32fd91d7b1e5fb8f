// Starts the wasm, or says why it can't. Old syntax throughout, so that an old browser can read it.
(function () {
  'use strict';

  /** @param {string} message */
  function stop(message) {
    var problem = /** @type {HTMLElement} */ (document.getElementById('problem'));
    problem.textContent = message;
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
    stop('Sorry, something went wrong. Reload the page to carry on from your last move.');
    return true;
  }

  /**
   * @param {string} base64
   * @returns {Uint8Array}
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
      ? 'This browser could not read the game. Reload the page; if that fails, update the browser.'
      : 'The game could not be downloaded. Check your connection, then reload the page.');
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
      return wasm_bindgen({ module_or_path: response }).then(function () { keepForOffline(copy); });
    });
  }

  // A link to the wasm; in the one-file game, the wasm itself.
  var wasm = document.getElementById('wasm');
  var address = wasm && wasm.getAttribute('href');
  if (!wasm) {
    stop('The game has not been built yet. Run “cargo xtask play” in this folder, and open the address it prints.');
  } else if (!isModern()) {
    stop(isIos()
      ? 'The game needs iOS 16 or iPadOS 16, or later, with Lockdown Mode off for this site. Look for an update in Settings.'
      : 'This browser is too old for the game, or has WebAssembly turned off. Use a current Chrome, Edge, Firefox or Safari.');
  } else if (address && location.protocol === 'file:') {
    stop('This page can’t play from disk. Open wordsearch.html, in the same folder, or run “cargo xtask play”.');
  } else if (typeof wasm_bindgen === 'undefined') {
    failedToLoad(null);
  } else {
    addEventListener('error', function (event) { crashed(event.error); });
    addEventListener('unhandledrejection', function (event) { crashed(event.reason); });
    (address ? startHosted(address) : wasm_bindgen({ module_or_path: bytesOf(wasm.textContent) })).catch(failedToLoad);
  }
})();
