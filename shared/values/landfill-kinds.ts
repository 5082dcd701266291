export const piles = ['matched', 'weightDiffers', 'costDiffers', 'onlyTheirs', 'onlyOurs'] as const;
export type Pile = (typeof piles)[number];

/**
 * A `loose` ticket is matched afresh at every reading, and a `linked` one keeps the loads that it was given.
 * A `repeat` is on another statement of the same days too, and is checked there.
 */
export const ticketLinks = ['loose', 'linked', 'repeat'] as const;

/** `accepted` is for a ticket with no load of ours, and `excused` for a load with no ticket of theirs. */
export const settlements = ['approved', 'taken', 'disputed', 'accepted', 'excused'] as const;
export type Settlement = (typeof settlements)[number];

export const decisionKinds = [...settlements, 'linked'] as const;
export type DecisionKind = (typeof decisionKinds)[number];

export const offerStatuses = ['waiting', 'accepted', 'declined'] as const;

/** What a column of a statement may hold. Several may be an `amount` or a `credit`, and they are added up. */
export const statementFields = ['ticket', 'date', 'net', 'gross', 'tare', 'unit', 'amount', 'credit'] as const;
export type StatementField = (typeof statementFields)[number];

export const weightUnits = ['tons', 'lbs'] as const;
export type WeightUnit = (typeof weightUnits)[number];

/** The parts of a job that a decision changes, and that its undoing puts back one by one. */
export const jobParts = ['weight', 'ticket', 'dump', 'cost', 'notes'] as const;
export type JobPart = (typeof jobParts)[number];
