import type { CustomerValues } from './customer-values.ts';

type Fields = Record<string, unknown>;

/** The fields that the user and another desk both changed, each to something else, with the other desk's values. */
function clashesIn(seen: Fields, typed: Fields, latest: Fields) {
  return Object.entries(latest).filter(
    ([name, theirs]) => typeof theirs === 'string' && new Set([seen[name], typed[name], theirs]).size === 3,
  );
}

/** `clashes` are by the form's paths. Against `nowSeen`, the same save goes through, since the user has been told. */
export function findClashes(seen: CustomerValues, typed: CustomerValues, latest: CustomerValues) {
  const own = clashesIn(seen, typed, latest);
  const clashes = [...own];

  const sites = seen.sites.map((site) => {
    const index = typed.sites.findIndex(({ rowKey }) => rowKey === site.rowKey);
    const typedSite = typed.sites[index];
    const latestSite = latest.sites.find(({ id }) => id !== undefined && id === site.id);
    const ofSite = typedSite && latestSite ? clashesIn(site, typedSite, latestSite) : [];
    for (const [name, theirs] of ofSite) clashes.push([`sites.${index}.${name}`, theirs]);
    return { ...site, ...Object.fromEntries(ofSite) };
  });

  return { clashes, nowSeen: { ...seen, ...Object.fromEntries(own), sites } };
}
