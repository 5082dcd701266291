/** The kinds of a bill's lines that follow from a job's price and terms. */
export const workedOutChargeKinds = ['base', 'extra-tons', 'extra-days', 'dry-run'] as const;

/** The kinds that a clerk adds by hand. */
export const addedChargeKinds = ['fee', 'discount', 'tax'] as const;

export const chargeKinds = [...workedOutChargeKinds, ...addedChargeKinds] as const;
export type ChargeKind = (typeof chargeKinds)[number];

export const taxableKinds = [...workedOutChargeKinds, 'fee', 'rent'] as const;
export type TaxableKind = (typeof taxableKinds)[number];
