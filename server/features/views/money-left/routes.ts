import { sql } from 'drizzle-orm';
import { FIRST_PERIOD_DAYS, moneyLeft, moneyLeftQuery, type MoneyLeft } from '#shared/schemas/views/money-left.ts';
import { addDays, latestOf } from '#shared/values/dates.ts';
import { todayIn } from '#server/features/money/books/index.ts';
import { route } from '#server/http/route.ts';
import { reader } from '#server/readers.ts';
import { findMoneyLeft } from './find-money-left.ts';
import type { Question } from './leak.ts';

/** Any job may have its bill worked out, so a company with more is searched in a worker thread. */
const MAX_JOBS_ON_THREAD = 2000;

export const moneyLeftReader = reader<Question, MoneyLeft>(import.meta.url, 'money-left');

export const moneyLeftRoutes = [
  route({
    method: 'get',
    path: '/reports/money-left',
    summary: 'Money left on the table: whatever is still open, and the losses of a period',
    permission: 'billing.manage',
    query: moneyLeftQuery,
    reply: moneyLeft,
    async perform({ services, context, query }) {
      const { db, timeZone } = context;
      const today = todayIn(context);
      const to = query.to ?? latestOf(today, query.from);
      const question = { from: query.from ?? addDays(to, 1 - FIRST_PERIOD_DAYS), to, today, timeZone };
      const isLarge = db.get(sql`select 1 from jobs limit 1 offset ${MAX_JOBS_ON_THREAD}`) !== undefined;
      return isLarge ? moneyLeftReader.ask(services, question) : findMoneyLeft(db, question);
    },
  }),
];
