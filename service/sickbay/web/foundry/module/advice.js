// The service ends some of its words for the referee with advice on what to post, which the dialog cannot follow.

/** How each piece of that advice begins, and what the dialog says in its place. */
const ADVICE = {
  "To revive sleepers now,": 'To open a berth now, choose "Revive sleepers now".',
  "To revive the sleepers,": 'To revive the sleepers, choose "Low passage".',
  "To revive them,": 'To revive the sleepers, choose "Low passage" and another doctor.',
  "Wait, or change `next`.": 'Wait, change the doctor, or choose "Revive sleepers now".',
  "As `": "Choose a doctor aboard, even an unskilled one, or enter an outsider's Medical skill.",
  "Name another medic,": "Choose another doctor or nobody, or enter an outsider's Medical skill.",
};

/** @param {string} text A fault, or a line of a report. */
export function inDialogTerms(text) {
  for (const [beginning, advice] of Object.entries(ADVICE)) {
    const place = text.indexOf(`. ${beginning}`);
    if (place >= 0) return `${text.slice(0, place)}. ${advice}`;
  }
  return text;
}
