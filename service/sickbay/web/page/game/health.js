// A person's medical record in a few words. Players may see these, so none of them says "misjump".

/** @import { Schemas } from "../shared/http.js" */
/** @import { Person } from "./people.js" */
import { counted } from "./formats.js";
import { WOUNDS } from "./people.js";

/**
 * @param {string} field
 * @returns Such as "STR", for `strength` or `strength_damage`.
 */
export const abbreviated = (field) => field.slice(0, 3).toUpperCase();

/**
 * Whether someone was sick on any of the days of a misjump's answer. A version 1 game kept only the days.
 * @param {Partial<Schemas["MisjumpResult"]>} result
 */
export const wasEverSick = ({ was_sick, fell_sick_on, days = [] }) =>
  Boolean(was_sick || fell_sick_on) || days.some((day) => day.condition !== "well");

/** @param {Person} who */
export function harmsOf(who) {
  if (who.dead) return ["dead"];
  return [
    ...WOUNDS.map((wound) => who[wound] && `${abbreviated(wound)} wounded by ${who[wound]}`),
    who.loss ? `${who.loss} lost to sickness` : who.sick && "sick",
    who.chest_damage && `${who.chest_damage} chest damage`,
    who.needs_surgery && "needs surgery",
    who.healing_delay_days && `no healing for ${counted(who.healing_delay_days, "day")}`,
    who.skin_days && `ashen for ${counted(who.skin_days, "day")}`,
    who.motor_days && `low Agility for ${counted(who.motor_days, "day")}`,
  ].filter(Boolean);
}
