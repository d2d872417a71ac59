// The page's own formats for terms and numbers. Sentences about results come from the service.

const MAX_NAMES_SHOWN = 5;

/** @param {string} term */
export const spoken = (term) => term.replaceAll("_", " ");

/**
 * Text without its accents and capitals, for comparing.
 * @param {string} text
 */
export const folded = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{Diacritic}/gu, "")
    .toLowerCase();

/**
 * @param {unknown} number
 * @param {string} unit
 * @param {string} units
 */
export const counted = (number, unit, units = `${unit}s`) => `${number} ${number === 1 ? unit : units}`;

/**
 * Round as the service does, or a figure would differ from the sentence beside it. `toFixed` rounds a half up.
 * @param {number} number
 * @param {number} digits
 */
export function rounded(number, digits) {
  const exact = /** @type {`${number}`} */ (number.toFixed(60));
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return new Intl.NumberFormat("en", { ...places, roundingMode: "halfEven", useGrouping: false }).format(exact);
}

/**
 * Never round a risk to none, or to a certainty.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 && chance > 0.999) return ">99.9%";
  return `${rounded(chance * 100, 1)}%`;
}

/**
 * An average number of deaths. As with a chance, a risk is never rounded to none.
 * @param {number} deaths
 */
export const average = (deaths) => (deaths > 0 && deaths < 0.01 ? "<0.01" : rounded(deaths, 2));

/** @param {number} seconds */
export function duration(seconds) {
  const amounts = { h: Math.floor(seconds / 3600), min: Math.floor(seconds / 60) % 60, s: seconds % 60 };
  const parts = Object.entries(amounts).filter(([, amount]) => amount > 0);
  return parts.map(([unit, amount]) => `${amount}\u00a0${unit}`).join(" ") || "0 s";
}

/** @param {{kind: string, inaccuracy: number}} jump */
export function jumpText({ kind, inaccuracy }) {
  const name = kind === "misjump" ? "a misjump" : `an ${kind} jump`;
  return kind === "accurate" ? name : `${name} (inaccuracy ${inaccuracy})`;
}

/**
 * @param {string[]} keys
 * @param {(key: string) => string} nameOf
 */
export function firstFew(keys, nameOf) {
  const names = keys
    .slice(0, MAX_NAMES_SHOWN)
    .map((key) => nameOf(key))
    .join(", ");
  return keys.length > MAX_NAMES_SHOWN ? `${names} and ${keys.length - MAX_NAMES_SHOWN} more` : names;
}
