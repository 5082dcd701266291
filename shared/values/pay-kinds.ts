import { jobTypes } from './job-kinds.ts';

/** What a driver has a rate for. */
export const workKinds = [...jobTypes, 'dry-run'] as const;
export type WorkKind = (typeof workKinds)[number];

/** A dry run has no haul, so its rate is never a percent. */
export type PayRate = { cents: number } | { percent: number };

/** Why pay is taken back from a driver. */
export const takeBackCauses = ['reassigned', 'reopened', 'deleted', 'not-owed', 'postponed'] as const;

/** Why a line is more than plain work of its period. */
export const payCauses = [
  'late',
  'taken-over',
  'restored',
  'retyped',
  'moved',
  'rate-changed',
  'repriced',
  ...takeBackCauses,
  // Pay below zero leaves one sheet and comes onto the next.
  'carried-over',
  'brought-forward',
] as const;
export type PayCause = (typeof payCauses)[number];

/** Why work earns nothing. */
export const payProblems = ['no-rate', 'no-price'] as const;
export type PayProblem = (typeof payProblems)[number];
