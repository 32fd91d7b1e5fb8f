// How long the page is kept from answering.

/** Times every task from now on, and within it every call into our wasm. */
export const timeTasks = (page) =>
  page.evaluate(() => {
    Object.assign(window, { longest: 0, longestOurs: 0 });
    new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (window.longest = Math.max(window.longest, duration)))).observe({ type: 'longtask' });
    new PerformanceObserver((list) => {
      const scripts = list.getEntries().flatMap((frame) => frame.scripts).filter(({ sourceURL }) => sourceURL.startsWith(location.origin));
      window.longestOurs = Math.max(window.longestOurs, ...scripts.map(({ duration }) => duration));
    }).observe({ type: 'long-animation-frame' });
  });

/** Our longest call and the longest task of any kind, in milliseconds. */
export const longestTasks = (page) => page.evaluate(() => [window.longestOurs, window.longest]);

/** Chromium reports no task under 50 ms. */
export const asReported = (ms) => (ms < 50 ? '<50' : ms.toFixed(0));
