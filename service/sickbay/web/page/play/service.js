// Calls to the service, and what the page does while it is away. Addresses are relative, so that any path prefix works.

/** @import { Fault } from "../shared/http.js" */
import { call, Refused, Unavailable } from "../shared/http.js";
import { byId } from "../ui/dom.js";
import { announce, clearWarning, warn } from "../ui/notices.js";

const RETRY_SECONDS = 2;

/**
 * Resolves when the service is back.
 * @type {Promise<void> | undefined}
 */
let outage;
let busyTasks = 0;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * A 500 is a failure of one call, and the service itself is still there.
 * @param {Unavailable} error
 */
const isOutage = ({ status }) => status !== 500;

/**
 * Call the service. If it is away, a warning stays up until it is back.
 * @type {typeof call}
 */
export async function ask(path, body, options) {
  try {
    // Advice on what to post next is no help on the page. Only a call with a query asks for words.
    return await call(path.includes("?") ? `v1/${path}&advice=false` : `v1/${path}`, body, options);
  } catch (error) {
    if (error instanceof Unavailable && isOutage(error)) {
      warn("service", `${error.message} Nothing is lost. Try again when this message has gone.`);
      outage ??= pollUntilBack();
    }
    throw error;
  }
}

async function pollUntilBack() {
  do await sleep(RETRY_SECONDS * 1000);
  while (!(await call("v1/rules").catch(() => false)));
  outage = undefined;
  clearWarning("service");
  announce("Sickbay is back.");
}

/**
 * What to tell the referee of a failed call. An outage has its own warning, and a cancelled call needs none.
 * @param {unknown} error
 * @returns {Fault[]}
 */
export function faultsOf(error) {
  if (error instanceof Refused) return error.faults;
  if (error instanceof Unavailable) return isOutage(error) ? [] : [{ pointer: "", detail: error.message }];
  if (error instanceof DOMException && error.name === "AbortError") return [];
  throw error;
}

/**
 * Refuse, as the service would, a slip that only the page can see.
 * @param {string} pointer
 * @param {string} detail
 */
export const refusal = (pointer, detail) => new Refused([{ pointer, detail }]);

/**
 * Show that the page is busy until some work is done.
 * @template T
 * @param {Promise<T>} work
 */
export async function whileBusy(work) {
  busyTasks += 1;
  byId("busy").hidden = false;
  try {
    return await work;
  } finally {
    busyTasks -= 1;
    byId("busy").hidden = busyTasks === 0;
  }
}

/**
 * Make a function that keeps one part of the page up to date. Whenever it is called with a new `key`, it cancels the
 * earlier work and runs the new. While the service is unavailable it keeps trying.
 * @param {(error: Refused | Unavailable) => void} onFailure
 * @param {number} debounce Milliseconds to wait first, in case of more typing.
 */
export function updater(onFailure = () => {}, debounce = 0) {
  /** @type {unknown} */
  let latestKey;
  let latest = new AbortController();
  /** @param {unknown} key @param {(signal: AbortSignal) => unknown} work */
  return async (key, work) => {
    if (key === latestKey) return;
    latestKey = key;
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    if (debounce > 0) await sleep(debounce);
    while (!signal.aborted) {
      try {
        await work(signal);
        return;
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof Refused || error instanceof Unavailable)) throw error;
        onFailure(error);
        if (error instanceof Refused) return;
        await (outage ?? sleep(RETRY_SECONDS * 1000));
      }
    }
  };
}
