// Plays the page with real input events.
import { translator } from './content.js';
import { readBoard, solve } from './letters.js';
import { seeded } from './random.js';

/** Two presses this close in time and place are a double press. */
const DOUBLE = { ms: 550, pixels: 34 };

export class Player {
  /** Controls are named in English, whatever the page's `language`. */
  constructor(page, url, language = 'en') {
    this.say = translator(language);
    this.page = page;
    this.url = url;
    this.grid = page.locator('[role=grid]');
    this.list = page.locator('#words');
    this.status = page.locator('[role=status]');
    this.selected = page.locator('[role=gridcell][aria-selected=true]');
    this.hinted = page.locator('[role=gridcell][data-hint]');
    this.found = page.locator('[data-word][data-found]');
    this.clock = page.locator('#clock');
    this.won = page.locator('[role=grid][data-won]');
    this.result = page.locator('[data-result]');
    this.below = seeded(1);
  }

  async open(url = this.url) {
    await this.page.goto(url);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  /** As a new visitor. A page saves as it closes, so it is left first. */
  async startAfresh() {
    await this.page.goto('about:blank');
    await this.cdp('Storage.clearDataForOrigin', { origin: new URL(this.url).origin, storageTypes: 'local_storage' });
    return this.open();
  }

  async ready() {
    await this.page.locator('[role=gridcell]').first().waitFor();
    return this;
  }

  /** The game fetches its themes and its album at the first pause in play. */
  async whole() {
    await this.page.locator('dialog').first().waitFor({ state: 'attached' });
    await this.page.evaluate(() => Promise.all(['themes', 'album'].map(window.wordsearch.load)));
    return this;
  }

  cell([row, col]) {
    return this.page.locator(`[role=gridcell][data-row="${row}"][data-col="${col}"]`);
  }

  entry(word) {
    return this.page.locator(`[data-word="${word}"]`);
  }

  button(name) {
    return this.page.getByRole('button', { name: this.say(name), exact: true }).and(this.page.locator(':not([data-word])'));
  }

  field(label) {
    return this.page.getByRole('dialog').getByLabel(this.say(label), { exact: this.say(label) !== label });
  }

  press(name) {
    return this.push(this.button(name));
  }

  /** Clicks a control, but never as the second half of a double click on another. */
  async push(control) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    const press = { x: x + width / 2, y: y + height / 2, control: `${control}` };
    await this.pause(press);
    await control.click();
    this.last = { ...press, at: Date.now() };
  }

  async pause({ x, y, control }) {
    const { last } = this;
    if (last && last.control !== control && Math.hypot(x - last.x, y - last.y) < DOUBLE.pixels) {
      await new Promise((done) => setTimeout(done, last.at + DOUBLE.ms - Date.now()));
    }
  }

  /** Presses a button in the menu. */
  async choose(name) {
    await this.press('Menu');
    await this.push(this.page.getByRole('dialog').getByRole('button', { name: typeof name === 'string' ? this.say(name) : name }).first());
    await this.loaded();
  }

  /** Waits for whatever the last press has to download or deal. */
  async loaded() {
    await this.status.filter({ hasText: this.say('Loading…') }).or(this.page.locator('#grid[aria-busy]')).first().waitFor({ state: 'detached' });
  }

  async board() {
    await this.page.locator('#grid[aria-busy]').waitFor({ state: 'detached' });
    return this.page.evaluate(readBoard);
  }

  async answers() {
    return solve(await this.board());
  }

  cellsOf(locator) {
    return locator.evaluateAll((cells) => cells.map(({ dataset }) => [+dataset.row, +dataset.col]));
  }

  /** The middle of a cell in pixels. The cell may be fractional or off the board. */
  async point([row, col]) {
    const box = await this.page.locator('[role=row] > div').first().boundingBox();
    return { x: box.x + (col + 0.5) * box.width, y: box.y + (row + 0.5) * box.height };
  }

  /** Anywhere in a cell, as people press. A fractional place is taken exactly. */
  async aim(cell) {
    const stray = cell.every(Number.isInteger) ? () => (this.below(95) - 47) / 100 : () => 0;
    const point = await this.point(cell.map((index) => index + stray()));
    await this.pause(point);
    return point;
  }

  async hover(cell, steps = 1) {
    const { x, y } = await this.point(cell);
    await this.page.mouse.move(x, y, { steps });
  }

  async hold(from, to) {
    const { x, y } = await this.aim(from);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.hover(to, 3);
  }

  async drag(from, to) {
    await this.hold(from, to);
    await this.page.mouse.up();
  }

  async click(cell, options) {
    const { x, y } = await this.aim(cell);
    await this.page.mouse.click(x, y, options);
  }

  async cdp(method, params) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(method, params);
  }

  async touch(type, ...cells) {
    const touchPoints = await Promise.all(cells.map(async (cell, id) => ({ id, ...(await (cells.length === 1 && type === 'touchStart' ? this.aim(cell) : this.point(cell))) })));
    await this.cdp('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async swipe(from, to) {
    await this.touch('touchStart', from);
    for (const part of [0.3, 0.6, 1]) {
      await this.touch('touchMove', from.map((start, axis) => start + (to[axis] - start) * part));
    }
    await this.touch('touchEnd');
  }

  async tap(cell) {
    await this.touch('touchStart', cell);
    await this.touch('touchEnd');
  }

  /** Opens the maker, and types a list and options by their labels. */
  async draft(words, options = {}) {
    await this.choose('Make a puzzle');
    await this.field('Words').fill(words);
    await this.unfold('Options');
    await this.fill(options);
  }

  /** Sets the open dialog's fields by their labels. */
  async fill(options) {
    for (const [label, value] of Object.entries(options)) {
      const field = this.field(label);
      if (value === true) await field.check();
      else await ((await field.evaluate((it) => it.matches('select'))) ? field.selectOption({ label: this.say(value) }) : field.fill(value));
    }
  }

  /** Chromium types a long text a line at a time, and slowly, but pastes it at once. */
  async paste(words) {
    await this.page.context().grantPermissions(['clipboard-write', 'clipboard-read']);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), words);
    await this.page.getByLabel('Words').focus();
    await this.keys('ControlOrMeta+a', 'ControlOrMeta+v');
  }

  async make(words, options) {
    await this.draft(words, options);
    await this.press('Create');
    await this.page.locator('#maker').waitFor({ state: 'hidden' });
  }

  async unfold(name) {
    const summary = this.page.locator('summary', { hasText: this.say(name) });
    if (!(await summary.evaluate((it) => it.parentElement.open))) await this.push(summary);
  }

  async link() {
    await this.choose('Share');
    const link = await this.field('Link').inputValue();
    await this.press('Close');
    return link;
  }

  /** The same site in a second tab. */
  async newTab(url = this.url) {
    return Object.assign(new Player(await this.page.context().newPage(), this.url), { say: this.say }).open(url);
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Headless pages are never hidden, so this stands in for switching away. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, hidden);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async cursor() {
    return (await this.cellsOf(this.page.locator('[role=gridcell]:focus')))[0];
  }

  async tabToGrid() {
    for (let tabs = 0; tabs < 20 && !(await this.cursor()); tabs++) await this.keys('Tab');
  }

  /** Finds the first `count` words by mouse; all of them by default. */
  async find(count) {
    const answers = (await this.answers()).slice(0, count);
    for (const { start, end } of answers) await this.drag(start, end);
    return answers;
  }
}
