// Faults of layout. Each function runs in the page.

/** What is too small to press, cut off, or off to the side. */
export function layoutFaults() {
  const screen = document.querySelector('dialog[open]') ?? document.documentElement;
  const faults = screen.scrollWidth > screen.clientWidth ? ['scrolls sideways'] : [];
  for (const control of screen.querySelectorAll('button, summary, select, label.check')) {
    const { width, height } = control.getBoundingClientRect();
    if (!control.checkVisibility()) continue;
    // A long list's rows, the maker's words and a calendar's seven columns give way, as far as WCAG 2.2 AA allows.
    if (Math.min(width, height) < (control.matches('[data-word], #days *, #entries *') ? 23.9 : 43.9)) faults.push(`small: ${control.textContent}`);
    if (control.matches('button:not([data-word])') && control.scrollWidth > control.clientWidth + 1) faults.push(`cut: ${control.textContent}`);
  }
  return faults;
}

/** The words of the screen in front that are split over two lines. */
export function brokenWords() {
  const walker = document.createTreeWalker(document.querySelector('dialog[open]') ?? document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement.closest('.aloud')) continue;
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/\p{L}+/gu)) {
      const range = document.createRange();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map((it) => it.top)).size > 1) broken.push(word);
    }
  }
  return broken;
}
