// The visitor's languages: choosing them, fetching their files, and putting their text in the page.
// It comes before the wasm, so that nothing shows in another language first.
window.wordsearch.language = (function (assets) {
  'use strict';

  var SETTING = 'wordsearch:languages';
  var DAY_MS = 86400000;
  /** @type {Intl.DateTimeFormatOptions[]} In the order of `say::DateForm`. */
  var DATE_FORMS = [{ day: 'numeric', month: 'long' }, { month: 'long', year: 'numeric' }, { weekday: 'short' }];

  /** @type {Record<string, string[]>} For each code, the hashes in the names of its first two files. */
  var hashes = Object.create(null);
  var list = document.querySelector('meta[name=wordsearch-languages]');
  (list ? list.getAttribute('content') || '' : '').split(' ').forEach(function (entry) {
    hashes[entry.split('.')[0]] = entry.split('.').slice(1);
  });

  /** @type {Speech} */
  var now;
  /** @type {Later | undefined} */
  var later;
  /** @type {{ holder: Node, markup: string, shown: string }[]} Each text or attribute that has a message. */
  var blanks = [];
  /** @type {Record<string, any>} */
  var formats = {};

  /**
   * @param {string} tag Such as `pt-BR`.
   * @returns {string} Empty if the game lacks that language.
   */
  function known(tag) {
    var code = tag.toLowerCase().split(/[-_]/)[0];
    return code in hashes ? code : '';
  }

  /** @returns {string[]} The interface's code and the words', either of which may be empty. */
  function stored() {
    try {
      return (localStorage.getItem(SETTING) + ' ').split(' ').map(known);
      // oxlint-disable-next-line no-unused-vars -- Old syntax needs the name.
    } catch (blocked) {
      return ['', ''];
    }
  }

  /**
   * @param {string} name
   * @param {string} [integrity]
   * @returns {Promise<any>}
   */
  function json(name, integrity) {
    return assets.once(name, function (query) {
      return assets.bytes(name, integrity, query).then(assets.text).then(JSON.parse);
    });
  }

  /**
   * @param {string} code
   * @param {string} words Empty for the same language.
   * @returns {Promise<Speech>}
   */
  function fetchSpeech(code, words) {
    var dealt = words || code;
    return Promise.all([json('say-' + code + '.' + hashes[code][0] + '.txt'), json('words-' + dealt + '.' + hashes[dealt][1] + '.txt')])
      .then(function (files) { return { code: code, words: words, say: files[0], deal: files[1] }; });
  }

  /** @param {Node} node */
  function findBlanks(node) {
    var element = /** @type {HTMLTemplateElement} */ (node);
    var holders = element.attributes ? Array.from(element.attributes) : [node];
    holders.forEach(function (holder) {
      var markup = holder.nodeValue || '';
      if (/\{\d+\}/.test(markup)) blanks.push({ holder: holder, markup: markup, shown: markup });
    });
    Array.from((element.localName === 'template' ? element.content : node).childNodes).forEach(findBlanks);
  }

  function fillBlanks() {
    var page = now.say.page.concat(later ? later.page : []);
    blanks.forEach(function (blank) {
      // The game has written its own text here.
      if (blank.holder.nodeValue !== blank.shown) return;
      blank.holder.nodeValue = blank.shown = blank.markup.replace(/\{(\d+)\}/g, function (_, place) { return page[place]; });
    });
  }

  /** @param {Speech} speech */
  function speak(speech) {
    now = speech;
    fillBlanks();
    document.documentElement.lang = now.code;
    document.title = now.say.name;
    document.body.removeAttribute('data-waiting');
    var manifest = document.querySelector('link[rel=manifest]');
    if (manifest) manifest.setAttribute('href', now.say.files[1]);
  }

  /** @returns {Promise<void>} What is kept for offline play, or English, is better than nothing. */
  function start() {
    var asked = /[?&]lang=([\w-]+)/.exec(location.search);
    var setting = stored();
    var wish = [asked ? asked[1] : '', setting[0]].concat(navigator.languages || [], 'en').map(known).filter(Boolean)[0];
    var worker = navigator.serviceWorker && navigator.serviceWorker.controller;
    var kept = /\?(\w+)\+(\w+)/.exec(worker ? worker.scriptURL : '') || ['', wish, ''];
    return fetchSpeech(wish, setting[1])
      .catch(function () { return fetchSpeech(kept[1], kept[2]); })
      .catch(function () { return fetchSpeech('en', ''); })
      .then(function (speech) {
        findBlanks(document.body);
        speak(speech);
      });
  }

  /**
   * @param {Speech} speech
   * @returns {Promise<Later>}
   */
  function fetchLater(speech) {
    return json(speech.say.files[0], speech.say.integrity);
  }

  /** @returns {Promise<void>} */
  function loadLater() {
    var speech = now;
    return fetchLater(speech).then(function (file) {
      if (speech !== now) return loadLater();
      later = file;
    });
  }

  /**
   * One of `Intl`'s formats, for the visitor's own region if they have named one for the language.
   * @param {'PluralRules' | 'ListFormat' | 'DateTimeFormat' | 'DisplayNames'} kind
   * @param {string} language
   * @param {object} [options]
   * @returns {any}
   */
  function format(kind, language, options) {
    var code = known(language) || now.code;
    var key = kind + code + JSON.stringify(options);
    // Portugal's plurals differ from Brazil's, which the messages follow.
    var regional = kind === 'PluralRules' ? [] : navigator.languages.filter(function (tag) { return known(tag) === code && /^[a-z]+-[a-z]+$/i.test(tag); });
    formats[key] = formats[key] || new (/** @type {any} */ (Intl)[kind])(regional.concat(code), options);
    return formats[key];
  }

  return {
    start: start,
    SETTING: SETTING,
    fetchSpeech: fetchSpeech,
    fetchLater: fetchLater,
    speech: function () { return now; },
    adopt: function (speech, file) {
      later = file;
      speak(speech);
    },
    loadLater: loadLater,
    translate: function (node) {
      findBlanks(node);
      fillBlanks();
    },
    words: function () { return now.words || now.code; },
    starters: function () { return now.deal.starters; },
    themes: function () {
      var deal = now.deal;
      return assets.once(deal.files[0], function (query) { return assets.bytes(deal.files[0], deal.integrity, query).then(assets.text); });
    },
    line: function (section, place, language) {
      var rest = /** @type {Later} */ (later);
      return (section === 0 ? now.say.game : section === 1 ? rest.later : rest.paper[known(language) || now.code])[place];
    },
    plural: function (number, language) { return format('PluralRules', language).select(number); },
    list: function (things, language) { return format('ListFormat', language).format(things.split('\0')); },
    date: function (day, form) {
      // A stored day may be past the last that a Date can hold.
      return format('DateTimeFormat', '', Object.assign({ timeZone: 'UTC' }, DATE_FORMS[form])).format(Math.min(day, 1e8) * DAY_MS);
    },
    name: function (language) { return format('DisplayNames', '', { type: 'language' }).of(language); }
  };
})(window.wordsearch.assets);
