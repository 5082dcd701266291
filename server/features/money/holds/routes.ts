import { z } from 'zod';
import { idParams } from '#shared/schemas/fields.ts';
import { holdRecord } from '#shared/schemas/work/jobs/hold.ts';
import { requireCustomer } from '#server/features/records/customers/index.ts';
import { route } from '#server/http/route.ts';
import { holdsAmong } from './find-holds.ts';

export const holdRoutes = [
  route({
    method: 'get',
    path: '/customers/:id/hold',
    summary: 'Why a customer is on hold: by hand, past the credit limit, or overdue for too long. Null if they are not',
    permission: 'desk.read',
    params: idParams,
    reply: z.object({ hold: holdRecord.nullable() }),
    handle({ context, params }) {
      const { id } = requireCustomer(context.db, params.id);
      return { hold: holdsAmong(context, [id]).get(id) ?? null };
    },
  }),
];
