// Calls to the Sickbay service. Only the referee's browser makes them.

import { call, Refused } from "./shared/http.js";

/** @import { Rules } from "../types.js" */

// One's own computer, and the private networks of homes and offices.
const LOCAL_HOST = /^(localhost|.+\.local(host)?|\[::1\]|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+)$/;
const CHOOSE_A_DOCTOR = "Choose another doctor aboard, or enter an outsider's Medical skill.";

export function registerAddress() {
  const manifest = game.modules.get("sickbay")?.manifest ?? "";
  game.settings.register("sickbay", "address", {
    name: "Address of the service",
    hint: "Where the referee's browser finds Sickbay. A Foundry on HTTPS needs an HTTPS address, or your permission to reach your own computer.",
    scope: "world",
    config: true,
    type: String,
    default: baseOf(manifest),
  });
}

/**
 * People paste the manifest's address as readily as the service's.
 * @param {string} address
 */
function baseOf(address) {
  return address.trim().replace(/\/+(foundry\/module\.json)?$/, "");
}

/**
 * Return the service's answer. If that fails, throw an Error whose message is for the referee.
 * @param {string} path Under /v1.
 * @param {object} [body] Without one, the call is a GET.
 * @param {object} [options]
 * @param {(pointer: string) => string | undefined} [options.nameOf] What the referee calls a part of the body.
 * @param {AbortSignal} [options.signal]
 * @returns {Promise<unknown>}
 */
export async function callService(path, body, { nameOf, signal } = {}) {
  const address = baseOf(game.settings.get("sickbay", "address"));
  // Without a scheme the address would be a path on Foundry's own server.
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new Error("The address of Sickbay must be like http://127.0.0.1:8000. Change it in Configure Settings.");
  }
  return call(`${address}/v1/${path}`, body, { signal }).catch(async (error) => {
    if (error instanceof Refused) {
      const lines = error.faults.map(({ pointer, detail }) => [nameOf?.(pointer), detail].filter(Boolean).join(": "));
      if (error.faults.some(({ code }) => code?.startsWith("medic_"))) lines.push(CHOOSE_A_DOCTOR);
      throw new Error(lines.join("\n"));
    }
    const failure = signal?.aborted ? "Sickbay is not answering." : error.message;
    const block = error.status ? "" : await browserBlock(new URL(address));
    const advice = `Check that it is running at ${address}, or change that address in Configure Settings.`;
    throw new Error([failure, block, advice].filter(Boolean).join("\n"));
  });
}

/**
 * The titles of the service's revivals, by id, with the default first. The dialog waits for this, so it gives up soon.
 * @returns {Promise<Record<string, string>>}
 */
export async function fetchRevivals() {
  const rules = /** @type {Rules} */ (await callService("rules", undefined, { signal: AbortSignal.timeout(3000) }));
  const { rows } = rules.procedures["low-passage"].tables.revivals;
  return Object.fromEntries(Object.entries(rows).map(([id, { title }]) => [id, title]));
}

/**
 * A browser does not tell a script that it has blocked a call, so we work out from the two addresses whether it would.
 * @param {URL} service
 */
async function browserBlock(service) {
  if (!LOCAL_HOST.test(service.hostname)) {
    const isMixed = location.protocol === "https:" && service.protocol === "http:";
    return isMixed ? "A Foundry on HTTPS may not call a service on plain HTTP. Use an https:// address." : "";
  }
  // Chrome has had this permission since version 142. A browser that does not know its name does not ask for it.
  const name = /** @type {PermissionName} */ ("local-network-access");
  const permission = await navigator.permissions.query({ name }).catch(() => null);
  if (LOCAL_HOST.test(location.hostname) || !permission || permission.state === "granted") return "";
  const wayOut = isSecureContext
    ? "unless you allow it. Allow local network access in the browser's settings for this site."
    : "if it is on plain HTTP. Put Foundry on HTTPS, or use a Sickbay that is on the internet too.";
  return `Your browser keeps a Foundry on the internet from calling your own computer or network ${wayOut}`;
}
