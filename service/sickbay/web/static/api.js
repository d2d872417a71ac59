// Calls to the public API.

export class Refused extends Error {
  constructor(faults) {
    super(faults.map((fault) => fault.detail).join(" "));
    this.faults = faults;
  }
}

const refusal = (detail) => new Refused([{ pointer: "", detail }]);

/** Give the answer, as JSON or as text. A file is posted as it is, and no body means a GET. */
export async function call(path, body) {
  const options = body && { method: "POST", body: body instanceof File ? body : JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => {
    throw refusal("Sickbay cannot be reached. Nothing is lost: try again when it is back.");
  });
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const answer = await (isJson ? response.json() : response.text());
  if (response.ok) return answer;
  throw answer.errors ? new Refused(answer.errors) : refusal(answer.detail ?? `The server answered ${response.status}.`);
}

export function asCurl(path, body) {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  return `curl ${quoted(new URL(path, location).href)} -d ${quoted(JSON.stringify(body))}`;
}
