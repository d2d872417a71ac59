// Form fields. Each shows one value of the game's state, and each edit is a step that can be undone.

/** @import { State, Step } from "../game/game.js" */
/** @import { Attributes } from "../shared/elements.js" */
import { isAlike, setAt, valueAt } from "../game/patch.js";
import { record, state } from "../play/session.js";
import { parseNumber } from "../shared/numbers.js";
import { el, labelled, textInput } from "../ui/dom.js";

/** @typedef {[value: unknown, label: string]} Choice */

/**
 * The text field whose edit is being recorded.
 * @type {HTMLElement | undefined}
 */
let typedIn;

/**
 * Whether the change being drawn was typed inside this node. If so, redrawing it would move the text cursor.
 * @param {Node} node
 */
export const isTypingIn = (node) => node.contains(typedIn ?? null);

/** @param {string[]} path */
export const fieldId = (path) => path.map(encodeURIComponent).join("/");

/**
 * Make the fields for the values at some place in the state.
 * @param {string[]} base
 * @param {(draft: State, key: string) => void} [alsoEdit] Makes any changes that go with an edit.
 */
export function fieldsAt(base, alsoEdit) {
  /** @param {string} key */
  const current = (key) => valueAt(state, [...base, key]);

  /**
   * @param {string} key
   * @param {string} label
   * @param {HTMLInputElement | HTMLSelectElement} control
   * @param {() => unknown} read
   */
  function field(key, label, control, read) {
    const id = fieldId([...base, key]);
    /**
     * Each keystroke replaces this step, so that all that is typed in one visit to a field is undone together.
     * @type {Step | undefined}
     */
    let lastEdit;
    control.id = id;
    control.setAttribute("aria-describedby", `${id}:fault`);
    control.onblur = () => {
      lastEdit = undefined;
    };
    control.oninput = () => {
      const step = { title: `Change “${label}”` };
      /** @param {State} draft */
      const edit = (draft) => {
        setAt(draft, [...base, key], read());
        alsoEdit?.(draft, key);
      };
      typedIn = control.type === "text" ? control : undefined;
      record(step, edit, lastEdit);
      typedIn = undefined;
      lastEdit = step;
    };
    return labelled(label, control, el("p", { id: `${id}:fault`, class: "fault" }));
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {Attributes} attributes
   * @param {(text: string) => unknown} parse
   */
  function text(key, label, attributes = {}, parse = String) {
    const input = textInput({ value: current(key), ...attributes });
    return field(key, label, input, () => (input.value.trim() === "" ? undefined : parse(input.value.trim())));
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {string} placeholder
   */
  const number = (key, label, placeholder) => text(key, label, { inputmode: "numeric", placeholder }, parseNumber);

  /**
   * A phone's number pad has no minus and no letters.
   * @param {string} key
   * @param {string} label
   * @param {string} placeholder
   */
  const signed = (key, label, placeholder) => text(key, label, { placeholder }, parseNumber);

  /** @param {string} key @param {string} label */
  function flag(key, label) {
    const box = el("input", { type: "checkbox", checked: current(key) === true });
    return field(key, label, box, () => box.checked || undefined);
  }

  /**
   * The first choice is the service's default, and is not sent.
   * @param {string} key
   * @param {string} label
   * @param {Choice[]} choices
   */
  function choice(key, label, choices) {
    const options = choices.map(([value, name]) => el("option", { selected: isAlike(value, current(key)) }, name));
    const select = el("select", {}, options);
    return field(key, label, select, () => (select.selectedIndex > 0 ? choices[select.selectedIndex][0] : undefined));
  }

  return { text, number, signed, flag, choice };
}
