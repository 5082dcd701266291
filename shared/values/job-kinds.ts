export const jobTypes = [
  'drop-off',
  'pickup',
  'exchange',
  'live-load',
  'inspection',
  'dump-and-return',
  'relocate',
] as const;
export type JobType = (typeof jobTypes)[number];

export const jobStatuses = ['scheduled', 'in-progress', 'completed', 'cancelled'] as const;
export type JobStatus = (typeof jobStatuses)[number];

export const openStatuses = ['scheduled', 'in-progress'] as const;
export const isOpen = (job: { status: JobStatus }) => job.status === 'scheduled' || job.status === 'in-progress';

export const paymentMethods = [
  'cash',
  'bill-account',
  'collect-on-site',
  'zelle',
  'check',
  'credit-card',
  'rematter',
  'scrapright',
  'custom',
] as const;
export type PaymentMethod = (typeof paymentMethods)[number];

export const billingMethods = [
  'invoice',
  'credit-card',
  'rematter',
  'scrapright',
  'paid',
  'no-charge',
  'account',
] as const;

export const recurringFrequencies = [
  'weekly',
  'biweekly',
  'twice-weekly',
  'monthly',
  'monthly-date',
  'monthly-weekday',
  'quarterly',
  'custom',
] as const;
export type RecurringFrequency = (typeof recurringFrequencies)[number];

export const dryRunReasons = [
  'blocked',
  'overloaded',
  'prohibited-material',
  'not-ready',
  'truck-trouble',
  'other',
] as const;

export const dumpCostStatuses = ['pending', 'approved', 'rejected'] as const;

/** What stands for the size on the two types that use no box of ours. */
export const sizePlaceholders: Partial<Record<JobType, string>> = {
  'live-load': 'N/A-Live-Load',
  inspection: 'N/A-Inspection',
};

export const needsSize = (type: JobType) => !sizePlaceholders[type] && type !== 'dump-and-return';

export function weightRule(type: JobType) {
  if (type === 'drop-off' || type === 'inspection') return 'none';
  return type === 'relocate' ? 'optional' : 'required';
}

/** A finished load that still has no weight: the box waited in the yard, or the ticket was forgotten. */
export function isTicketMissing(job: { type: JobType; status: JobStatus; weightLbs: number | null }) {
  return job.status === 'completed' && weightRule(job.type) === 'required' && job.weightLbs === null;
}

/** Scrap is sold, not dumped, so its tons are not charged and it has no dump cost. */
export function isScrapLoad(methods: { paymentMethod?: string | null; billingMethod?: string | null }) {
  return isScrapMethod(methods.paymentMethod) || isScrapMethod(methods.billingMethod);
}
const isScrapMethod = (method?: string | null) => method === 'rematter' || method === 'scrapright';

export function driverCollects(method: PaymentMethod) {
  return method === 'cash' || method === 'check' || method === 'collect-on-site' || method === 'zelle';
}

/** Each thing a driver can record. */
export const fieldActionKinds = [
  'start',
  'photo',
  'complete',
  'dry-run',
  'scale-ticket',
  'location',
  'undo-start',
  'remove-photo',
  'extra',
  'change-extra',
  'signature',
] as const;

/** What the office can say of a box that no job accounts for. */
export const boxEntryKinds = ['already-on-site', 'returned'] as const;

/** Who asked for a job to be moved to another day. */
export const movers = ['customer', 'company'] as const;
export type Mover = (typeof movers)[number];

export const bringsABox = (type: JobType) => type === 'drop-off' || type === 'exchange';
