/** A fee as a job keeps it: an amount, or a percent of the job's price. */
export type Fee = { feeId: number; name: string; cents: number | null; percent: number | null };

/** One that came by rule: from the site's ZIP code, or always. */
export type RuleFee = Fee & { isZone?: boolean };

/** One that a person added. It has no id while it waits on a phone or in a quote. */
export type Extra = Fee & { id?: number; quantity: number; isBooked?: boolean };

/** No rule puts it on a job, so a desk or a driver may. */
export const isAddedByHand = ({ always, zips }: { always: boolean; zips: string[] | null }) => !always && !zips;
