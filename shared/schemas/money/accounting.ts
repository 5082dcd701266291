import { z } from 'zod';

export const accountingUse = z.object({ isInUse: z.boolean(), seesDriverPay: z.boolean() });
