import type { ComponentProps } from 'react';
import type { Site } from '#shared/schemas/records/customers.ts';
import type { Deployment } from '#shared/schemas/work/inventory.ts';
import type { NewJobDialog } from '#office/features/work/jobs/index.ts';

/** What New Job opens with, beside the customer. */
export type Booking = NonNullable<ComponentProps<typeof NewJobDialog>['initial']>;

export const bookingAt = ({ id, address, notes }: Site): Booking => ({
  siteId: String(id),
  serviceAddress: address,
  siteNotes: notes ?? '',
});

export const haulOf = ({ boxId, siteId, address, size }: Deployment, type: 'exchange' | 'pickup'): Booking => ({
  type,
  boxId,
  siteId: String(siteId),
  serviceAddress: address,
  dumpsterSize: size ?? '',
  pickupSize: (type === 'exchange' && size) || '',
});
