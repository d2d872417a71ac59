// The fields of a procedure's form.

import { fieldsAt } from "../widgets/fields.js";

/**
 * What a finished procedure was rolled with is cleared when play moves on. What is typed since is for the next one.
 * @param {string} procedure
 * @param {string[]} group The input that holds these fields, if they are not inputs themselves.
 */
export const inputFields = (procedure, ...group) =>
  fieldsAt(["inputs", procedure, ...group], ({ finished }, key) => {
    if (finished?.procedure === procedure) finished.inputs = finished.inputs.filter((old) => old !== (group[0] ?? key));
  });
