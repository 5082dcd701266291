/** Only what the user changed, so that saving does not undo what another desk changed meanwhile. */
export function changedValues<Values extends Record<string, unknown>>(before: NoInfer<Values>, after: Values) {
  const changed: Partial<Values> = {};
  for (const name in after) if (after[name] !== before[name]) changed[name] = after[name];
  return changed;
}
