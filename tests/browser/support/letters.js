// Solving a board as a person does: from its letters alone. Cells are [row, col].
export const STEPS = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];

/** Every path on which `word` reads. */
export function paths(grid, word) {
  const found = [];
  for (let index = 0; index < grid.length * grid[0].length; index++) {
    for (const [down, right] of STEPS) {
      const path = [];
      let [row, col, rest] = [Math.floor(index / grid[0].length), index % grid[0].length, word];
      while (grid[row]?.[col] && rest.startsWith(grid[row][col])) {
        rest = rest.slice(grid[row][col].length);
        path.push([row, col]);
        [row, col] = [row + down, col + right];
      }
      if (rest === '') found.push(path);
    }
  }
  return found;
}

export const isInside = (path, other) => path.every((cell) => other.some((it) => `${it}` === `${cell}`));

/** Each word with its own path: the one that is not just a part of a longer word. */
export function solve({ grid, words }) {
  const all = words.map((word) => paths(grid, word));
  return words.map((word, index) => {
    const borrowed = (path) => all.flat().some((other) => other.length > path.length && isInside(path, other));
    const path = all[index].find((it) => !borrowed(it));
    return { word, path, start: path[0], end: path.at(-1) };
  });
}

/** Runs in the page. */
export function readBoard() {
  const rows = [...document.querySelectorAll('[role=grid] > [role=row]')];
  return {
    grid: rows.map((row) => [...row.children].map((cell) => cell.textContent)),
    words: [...document.querySelectorAll('[data-word]')].map((entry) => entry.dataset.word),
  };
}

/** The arrow keys that lead from one cell to another. */
export function arrows([fromRow, fromCol], [toRow, toCol]) {
  const times = (key, count) => Array(Math.max(count, 0)).fill(`Arrow${key}`);
  return [...times('Down', toRow - fromRow), ...times('Up', fromRow - toRow), ...times('Right', toCol - fromCol), ...times('Left', fromCol - toCol)];
}
