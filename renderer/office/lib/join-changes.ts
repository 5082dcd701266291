type Values = Record<string, unknown>;

/** A field that someone else changed. It is contested when the user typed something else into it. */
export type TheirChange = { path: string; value: unknown; isContested: boolean };

const isGroup = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isSame = (first: unknown, second: unknown) => JSON.stringify(first) === JSON.stringify(second);

/** A form's values after someone else has saved: what the user typed stays, and the rest is brought up to date. */
export function joinChanges<Form extends Values>(seen: Form, typed: Form, latest: Form) {
  const theirs: TheirChange[] = [];

  function join(path: string[], before: unknown, mine: unknown, now: unknown): unknown {
    if (isGroup(before) && isGroup(mine) && isGroup(now)) {
      const names = Object.keys(mine);
      return Object.fromEntries(
        names.map((name) => [name, join([...path, name], before[name], mine[name], now[name])]),
      );
    }
    if (isSame(now, before) || isSame(now, mine)) return mine;
    const isContested = !isSame(mine, before);
    theirs.push({ path: path.join('.'), value: now, isContested });
    return isContested ? mine : now;
  }

  return { values: join([], seen, typed, latest) as Form, theirs };
}
