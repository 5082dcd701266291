import { z } from 'zod';
import { flag } from '../fields.ts';

export const alertsOffer = z.object({
  /** What a phone subscribes with. Null while alerts are switched off. */
  publicKey: z.string().nullable(),
});

/** A browser's `PushSubscription.toJSON()`. */
export const subscriptionInput = z.object({
  endpoint: z.string().min(1).max(2000),
  keys: z.object({ p256dh: z.string().max(100), auth: z.string().max(30) }),
  /** Also send an alert that says that they work. */
  test: flag.optional(),
});
export type SubscriptionInput = z.infer<typeof subscriptionInput>;

export const alertedDriver = z.object({ id: z.int(), name: z.string(), phoneCount: z.int() });

/** What the phone's service worker is sent, and shows. */
export type Alert = { title: string; body: string };
