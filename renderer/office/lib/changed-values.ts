/** Only what the user changed, so that saving does not undo what another desk changed meanwhile. */
export function changedValues<Values extends Record<string, unknown>>(before: Values, after: Values) {
  return Object.fromEntries(Object.entries(after).filter(([name, value]) => value !== before[name]));
}
