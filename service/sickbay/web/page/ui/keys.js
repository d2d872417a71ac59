// The keyboard: shortcuts on any layout, and long lists that cost only a few Tabs.

/**
 * Whether a key is Z. A layout with no Latin letters, such as the Russian, has it where a US keyboard does.
 * @param {Pick<KeyboardEvent, "key" | "code">} event
 */
export const isZ = ({ key, code }) =>
  /^[\p{ASCII}\p{Script=Latin}]/u.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";

/**
 * Let Tab stop in only one row of a list, and the arrow keys move between rows. Return a function to call whenever
 * the rows have changed.
 * @param {HTMLElement} list
 * @param {string} shown A selector for the rows that can be moved to.
 * @param {string} controls A selector for the controls of a row, from its `:scope`.
 */
export function arrowKeysIn(list, shown, controls) {
  /** @type {Element | undefined} */
  let current;
  const rows = () => [...list.children].filter((row) => row.matches(shown));
  /** @param {Element} [row] */
  const controlsOf = (row) => /** @type {HTMLElement[]} */ ([...(row?.querySelectorAll(controls) ?? [])]);
  function placeTabStop() {
    if (!current?.isConnected || !current.matches(shown)) current = rows()[0];
    for (const row of list.children) for (const control of controlsOf(row)) control.tabIndex = row === current ? 0 : -1;
  }
  list.addEventListener("focusin", () => {
    current = rows().find((row) => row.contains(document.activeElement));
    placeTabStop();
  });
  list.addEventListener("keydown", (event) => {
    const all = rows();
    const place = current ? all.indexOf(current) : 0;
    const next = { ArrowUp: all[place - 1], ArrowDown: all[place + 1], Home: all[0], End: all.at(-1) }[event.key];
    const control = controlsOf(next)[controlsOf(current).indexOf(/** @type {HTMLElement} */ (event.target))];
    if (!control) return;
    event.preventDefault();
    control.focus();
  });
  return placeTabStop;
}
