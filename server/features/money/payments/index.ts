import type { Feature } from '#server/feature.ts';
import { paymentRoutes } from './routes.ts';

export { moneyBehind, moneyMethodFor, postCollections, withdrawCollections } from './collected.ts';
export { followPrepayments } from './follow-job.ts';
export { placePaymentsOf, postJobPayment } from './job-payments.ts';
export { prepayBooking } from './prepayments.ts';
export { reversePayment, takePayment } from './take-payment.ts';

export const paymentsFeature = { routes: paymentRoutes } satisfies Feature;
