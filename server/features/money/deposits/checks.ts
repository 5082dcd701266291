import { formatCents } from '#shared/values/money.ts';
import { counted, damageCheck, idle, type Check } from '#server/checks.ts';
import { areCashUpsInUse } from '#server/features/money/cash-ups/index.ts';
import { runWorker } from '#server/workers.ts';
import { unexplainedCents } from './audit-cash.ts';
import { areDepositsInUse } from './undeposited.ts';

const link = '/accounting/deposits';

const subjectsOf = (cents: number) => (cents === 0 ? [] : [{ label: formatCents(cents), link }]);

/** Monitoring reads in a worker, since it adds up every payment. */
export const undepositedFundsCheck: Check = {
  ...damageCheck({
    id: 'undepositedFunds',
    link,
    symptoms: /deposit|cash|bank|efectivo|arqueo|banco/,
    find: ({ db }) => subjectsOf(unexplainedCents(db.$client)),
  }),
  async measure({ db, folder }) {
    if (!areCashUpsInUse(db) && !areDepositsInUse(db)) return idle('notInUse');
    const subjects = subjectsOf(await runWorker<number>(import.meta.url, 'audit-cash', { file: folder.database }));
    return counted(subjects.length, { severity: 'high', subjects });
  },
};
