// JSON Merge Patches (RFC 7386): a patch holds only what changed, with null for what was removed.

/** @typedef {Record<string, any>} Values */

/** @param {unknown} value @returns {value is Values} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Return a patched copy, which shares with `target` every part that the patch leaves alone.
 * @template {Values} T
 * @param {T} target
 * @param {Values} patch
 * @returns {T}
 */
export function patched(target, patch) {
  /** @type {Values} */
  const result = { ...target };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = isObject(value) ? patched(isObject(result[key]) ? result[key] : {}, value) : value;
  }
  return /** @type {T} */ (result);
}

/**
 * Return the patch that turns one object into another. A null or undefined value counts as absent.
 * @param {Values} before
 * @param {Values} after
 */
export function difference(before, after) {
  /** @type {Values} */
  const patch = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const old = before[key] ?? null;
    const value = after[key] ?? null;
    if (isAlike(old, value)) continue;
    const change = isObject(value) ? difference(isObject(old) ? old : {}, value) : value;
    if (!isObject(old) || !isEmpty(change)) patch[key] = change;
  }
  return patch;
}

/**
 * Make an object the same as another, in place.
 * @param {Values} target
 * @param {Values} source
 */
export function overwrite(target, source) {
  for (const key of Object.keys({ ...target, ...source })) target[key] = source[key];
}

/** @param {unknown} one @param {unknown} other */
export const isAlike = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);

/** @param {unknown} value */
export const isEmpty = (value) => isObject(value) && Object.keys(value).length === 0;

/**
 * @param {Values} target
 * @param {string[]} path
 * @returns {any}
 */
export const valueAt = (target, path) => path.reduce((inner, key) => inner?.[key], target);

/**
 * @param {Values} target
 * @param {string[]} path
 * @param {unknown} value
 */
export function setAt(target, [key, ...rest], value) {
  if (rest.length === 0) {
    target[key] = value;
  } else {
    target[key] ??= {};
    setAt(target[key], rest, value);
  }
}
