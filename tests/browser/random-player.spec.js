// Five seeded players make 1,000 moves each. `PLAYER_SEED` picks another five.
import { fixture } from './support/host.js';
import { seeded } from './support/random.js';
import { expect, test } from './support/test.js';

const FIRST_SEED = Number(process.env.PLAYER_SEED ?? 1);
const KEYS = 'ArrowUp ArrowDown ArrowLeft ArrowRight Home End PageUp PageDown Enter Enter Space Escape Tab Shift+Tab e ? 1 5 6'.split(' ');
const TEXTS = ['otter, heron, newt\n', 'γάτα\n', 'חתול | clue\n', 'किताब\n', '<b>"', '😀', '7', '-1', 'hippopotamus\n', ' '];
const WINDOWS = [[320, 568], [360, 640], [640, 360], [768, 1024], [1280, 720]];
const LINKS = fixture('v1/links.txt').split('\n').flatMap((link) => [link, link.slice(0, 50)]);

test.use({ hasTouch: true });

/** Runs in the page: scrolls one of the controls within reach into view, and returns its middle. */
function pickControl(number) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const controls = [...scope.querySelectorAll('button, summary, textarea, select, input:not([type=file])')].filter((it) => it.checkVisibility({ visibilityProperty: true }));
  const control = controls[number % controls.length];
  control.scrollIntoView({ block: 'center' });
  // A select's own pop-up is no part of the page, so it is worked by arrow keys.
  if (control.matches('select')) return control.focus();
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Each kind of move, with how often it is made. */
function movesOf(game, below) {
  const { page } = game;
  const pick = (options) => options[below(options.length)];
  const spot = () => [below(150) / 10 - 1, below(120) / 10];
  const answer = async () => pick(await game.answers());
  const control = async () => {
    const middle = await page.evaluate(pickControl, below(1000));
    await (middle ? page.mouse.click(...middle) : game.keys(pick(['ArrowUp', 'ArrowDown'])));
  };
  const anywhere = [
    [12, () => game.keys(pick(KEYS))],
    [2, () => page.setViewportSize((([width, height]) => ({ width, height }))(pick(WINDOWS)))],
    [1, () => game.reload()],
    [1, () => game.open(`${game.url}#${pick(LINKS)}`)],
  ];
  const onBoard = [
    [8, () => game.drag(spot(), spot())],
    [6, () => answer().then(({ start, end }) => game.drag(end, start))],
    [3, () => answer().then(({ start, end }) => game.swipe(start, end))],
    [8, () => game.click(spot(), { button: pick(['left', 'left', 'right']) })],
    [6, () => game.tap(spot())],
    [2, () => game.touch('touchStart', spot()).then(() => game.cdp('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] }))],
    [2, () => game.hold(spot(), spot()).then(() => game.keys(pick(KEYS))).then(() => page.mouse.up())],
    [3, () => game.hover(spot())],
    [6, control],
    [4, () => game.press('Menu')],
    [1, () => game.press('Make a puzzle')],
  ];
  const inDialog = [[50, control], [15, () => page.keyboard.insertText(pick(TEXTS))]];
  const weighted = (moves) => [...anywhere, ...moves].flatMap(([weight, move]) => Array(weight).fill(move));
  return { onBoard: weighted(onBoard), inDialog: weighted(inDialog) };
}

/** Whatever came before, one drag finds a word. */
async function expectNotStuck(game) {
  await game.keys('Escape');
  await expect(game.page.locator('dialog[open]')).toHaveCount(0);
  // By key, since a click this soon after another may be dropped as half of a double press.
  if (await game.result.count()) await game.button('New game').press('Enter');
  await expect(game.result).toHaveCount(0);
  await game.grid.scrollIntoViewIfNeeded();
  const word = await game.page.locator('[data-word]:not([data-found])').first().getAttribute('data-word');
  const { start, end } = (await game.answers()).find((it) => it.word === word);
  await game.drag(start, end);
  await expect(game.entry(word)).toHaveAttribute('data-found');
  await expect(game.selected).toHaveCount(0);
}

for (let seed = FIRST_SEED; seed < FIRST_SEED + 5; seed++) {
  test(`random player ${seed} meets no error and never gets stuck`, async ({ visitor: game, page }) => {
    test.setTimeout(400_000);
    // The boards follow the seed too, so that a failure repeats.
    await page.addInitScript((byte) => (crypto.getRandomValues = (bytes) => bytes.fill(byte)), seed);
    page.setDefaultTimeout(20_000);
    page.on('filechooser', () => {});
    await game.open();
    const below = seeded(seed);
    const { onBoard, inDialog } = movesOf(game, below);
    for (let made = 1; made <= 1000; made++) {
      const moves = (await page.locator('dialog[open]').count()) ? inDialog : onBoard;
      await moves[below(moves.length)]();
      await game.loaded();
      if (made % 50 === 0) await expectNotStuck(game);
    }
  });
}
