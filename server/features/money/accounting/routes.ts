import { can } from '#shared/permissions.ts';
import { accountingUse } from '#shared/schemas/money/accounting.ts';
import { areBooksInUse } from '#server/features/money/books/index.ts';
import { route } from '#server/http/route.ts';

export const accountingRoutes = [
  route({
    method: 'get',
    path: '/accounting',
    summary: "Whether any part of Accounting is in use, and whether the caller may see drivers' pay",
    permission: 'billing.manage',
    reply: accountingUse,
    handle: ({ context }) => ({
      isInUse: areBooksInUse(context.db),
      seesDriverPay: can(context.actor, 'admin.manage'),
    }),
  }),
];
