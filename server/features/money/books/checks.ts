import { counted, damageCheck, idle, MAX_SUBJECTS, type Check } from '#server/checks.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { runWorker } from '#server/workers.ts';
import { bookRules, findBookFaults, trueSettledOn, type BookFault } from './audit-books.ts';
import { findEntry } from './entries.ts';
import { areBooksInUse } from './status.ts';

function subjectOf(db: Db, { rule, id }: BookFault) {
  if (rule === 'jobs') return { label: `#${id}`, link: `/history?job=${id}` };
  const entry = findEntry(db, id);
  const label = [entry?.number ?? entry?.reference, entry?.date].filter(Boolean).join(', ');
  return { label, link: `/customers/${entry?.customerId}` };
}

/** Monitoring reads in a worker, since years of books take seconds. */
function bookCheck(id: Check['id'], rules: readonly BookFault['rule'][], repair?: (context: Context) => void): Check {
  const find = ({ db }: Context) => findBookFaults(db.$client, rules).map((fault) => subjectOf(db, fault));
  return {
    ...damageCheck({
      id,
      link: '/invoices',
      symptoms: /balance|invoice|payment|aging|saldo|factur|pago/,
      find,
      repair,
    }),
    async measure({ db, folder }) {
      if (!areBooksInUse(db)) return idle('notInUse');
      const faults = await runWorker<BookFault[]>(import.meta.url, 'audit-books', { file: folder.database, rules });
      const subjects = faults.slice(0, MAX_SUBJECTS).map((fault) => subjectOf(db, fault));
      return counted(faults.length, { severity: 'high', subjects });
    },
  };
}

export const bookChecks = [
  bookCheck('books', bookRules),
  bookCheck('openAmounts', ['settledOn'], ({ db }) =>
    db.$client.exec(
      `update book_entries as entry set settled_on = ${trueSettledOn} where settled_on <> ${trueSettledOn}`,
    ),
  ),
];
