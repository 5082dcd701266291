export const findingKinds = ['missing', 'on-site', 'retired', 'unknown'] as const;
export type FindingKind = (typeof findingKinds)[number];

export const cures = ['in-yard', 'retire', 'add', 'strike'] as const;
export type Cure = (typeof cures)[number];

export const curesOf: Record<FindingKind, Cure[]> = {
  missing: ['in-yard', 'retire'],
  'on-site': ['in-yard', 'strike'],
  retired: ['in-yard', 'strike'],
  unknown: ['add', 'strike'],
};
