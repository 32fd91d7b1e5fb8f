// The Menu's two language selects. This comes with the album.
window.offerLanguages = (chosen) => {
  const { language } = window.wordsearch;
  const [controls, words] = ['interface-language', 'puzzle-language'].map((id) => /** @type {HTMLSelectElement} */ (document.getElementById(id)));
  /** Only the last choice is followed. */
  let choices = 0;

  function show() {
    controls.value = language.speech().code;
    words.value = language.speech().words;
  }

  function remember() {
    try {
      // Or a reload would go back to the address's language.
      const address = new URL(location.href);
      address.searchParams.delete('lang');
      history.replaceState(null, '', address);
      localStorage.setItem(language.SETTING, `${controls.value} ${words.value}`);
    } catch {
      // The choice lasts as long as the page.
    }
  }

  async function choose() {
    const choice = ++choices;
    const files = await language.fetchSpeech(controls.value, words.value)
      .then(async (speech) => ({ speech, later: await language.fetchLater(speech) }))
      .catch(() => undefined);
    if (choice !== choices) return;
    if (files) {
      language.adopt(files.speech, files.later);
      remember();
      chosen();
    }
    show();
    dispatchEvent(new CustomEvent('wordsearch-handover', { detail: `language ${files?.speech.deal.starters ?? ''}` }));
  }

  show();
  for (const select of [controls, words]) select.addEventListener('change', choose);
};
