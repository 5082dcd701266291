/** Makes something once for each owner: a prepared statement per database, a cache per running server. */
export function oncePer<Owner extends object, Value>(make: (owner: Owner) => Value) {
  const made = new WeakMap<Owner, { value: Value }>();
  return (owner: Owner) => {
    const entry = made.get(owner) ?? { value: make(owner) };
    made.set(owner, entry);
    return entry.value;
  };
}
