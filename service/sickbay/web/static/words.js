// The API's terms and numbers, as a referee would say them.

export const spoken = (term) => term.replaceAll("_", " ");
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
export const counted = (number, unit) => `${number} ${unit}${number === 1 ? "" : "s"}`;

/** The id is the name unless the name is shared, when it reads "Marine (2)". */
export const nameOf = ({ id, name }) => (name && !id.startsWith(`${name} (`) ? name : id);

export const nameIn = (roster, id) => roster.find((who) => who.id === id)?.name ?? id;

export function percent(chance) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 && chance > 0.999) return ">99.9%";
  return `${+(chance * 100).toFixed(1)}%`;
}

export function duration(seconds) {
  const parts = [[Math.floor(seconds / 3600), "h"], [Math.floor(seconds / 60) % 60, "min"], [seconds % 60, "s"]];
  return parts.filter(([amount]) => amount).map((part) => part.join("\u00a0")).join(" ") || "0 s";
}

export function attendant(medic, roster) {
  const stranger = medic.assumed.length === 2 ? "A line's physician" : "The medic";
  const who = medic.id === null ? stranger : nameIn(roster, medic.id);
  const skill = medic.skill === null ? "unskilled" : `Medical ${medic.skill}`;
  const assumed = medic.assumed.length ? `; ${medic.assumed.join(" and ")} assumed` : "";
  return `${who} attends (${skill}, EDU ${medic.education}${assumed}) and needs ${medic.target} or less on a d20.`;
}
