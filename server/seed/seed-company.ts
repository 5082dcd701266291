import { between, eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { roles, type Role } from '#shared/permissions.ts';
import { dayAt } from '#shared/values/dates.ts';
import { startOfMonthAfter } from '#shared/values/periods.ts';
import type { Context } from '../context.ts';
import type { DataFolder } from '../data-folder.ts';
import { inTransaction, type Db } from '../db/connection.ts';
import { customers } from '../db/schema/customers.ts';
import { containerSizes } from '../db/schema/inventory.ts';
import { jobs } from '../db/schema/jobs.ts';
import { readSettings } from '../db/settings.ts';
import { closeMonth } from '../features/money/accounting/index.ts';
import { updateSettings } from '../features/platform/settings/index.ts';
import { hashPassword } from '../features/platform/users/index.ts';
import { indexCustomer } from '../features/records/customers/index.ts';
import { rebuildLedger } from '../features/work/inventory/index.ts';
import { reindexJobs } from '../features/work/jobs/index.ts';
import { recordFile } from '../files/store.ts';
import { createBookkeeper } from './books.ts';
import { seedBoxes } from './boxes.ts';
import { planCalendar } from './calendar.ts';
import { seedCash } from './cash.ts';
import { createDice } from './dice.ts';
import { seedDriverPay } from './driver-pay.ts';
import { seedHistory } from './history.ts';
import { seedLandfillStatements } from './landfill.ts';
import * as madeUp from './made-up.ts';
import { seedMishaps } from './mishaps.ts';
import { seedMoneyLeft } from './money-left.ts';
import { seedUsers } from './people.ts';
import { drawPictures } from './pictures.ts';
import { seedDumpSites, seedPlanning } from './planning.ts';
import { seedPriceBook } from './price-book.ts';
import { seedTrucks } from './trucks.ts';

const INDEX_BATCH = 10_000;

/** Fills a folder that has no jobs with a made-up company, all or nothing. Gives one user of each role. */
export async function seedCompany(
  context: Context,
  folder: DataFolder,
  { jobCount, password }: { jobCount: number; password: string },
) {
  const { db, now, timeZone } = context;
  if (db.select({ id: jobs.id }).from(jobs).limit(1).get()) throw new AppError('folder_has_jobs');
  const [passwordHash, pictures] = await Promise.all([hashPassword(password), drawPictures(folder)]);

  return withBulkSettings(db, () => {
    updateSettings(context, readSettings(db).company.name ? {} : { company: madeUp.company });
    updateSettings(context, { invoicing: { enabled: true } });
    for (const file of pictures.files) recordFile(context, file);
    for (const { size, owned } of madeUp.boxSizes)
      db.update(containerSizes).set({ totalCount: owned }).where(eq(containerSizes.size, size)).run();

    const users = seedUsers(context, passwordHash);
    const idsOf = (role: Role) => users.filter((user) => user.role === role).map((user) => user.id);
    const dice = createDice(4870);
    const clerk = dice.pick(users.filter(({ role }) => role === 'office'));
    const priceBook = seedPriceBook(db);
    seedHistory(context, dice, planCalendar(jobCount, dayAt(now, timeZone)), {
      driverIds: idsOf('driver'),
      dispatcherId: dice.pick(idsOf('dispatcher')),
      clerkId: clerk.id,
      dumpSites: seedDumpSites(db, priceBook),
      pictures,
      priceBook,
      books: createBookkeeper(context, clerk),
    });

    for (const { id } of db.select({ id: customers.id }).from(customers).all()) indexCustomer(db, id);
    for (let first = 1; first <= jobCount; first += INDEX_BATCH)
      reindexJobs(db, between(jobs.id, first, first + INDEX_BATCH - 1));
    rebuildLedger(db);
    seedPlanning(context);
    seedBoxes(context);
    seedTrucks(
      context,
      users.filter(({ role }) => role === 'driver'),
    );
    seedMishaps({ ...context, actor: clerk });
    seedMoneyLeft({ ...context, actor: clerk });
    seedLandfillStatements({ ...context, actor: clerk });
    seedDriverPay({ ...context, actor: dice.pick(users.filter(({ role }) => role === 'admin')) });
    seedCash({ ...context, actor: clerk });
    // Last month is left for whoever tries the demo.
    closeMonth({ ...context, actor: clerk }, startOfMonthAfter(dayAt(now, timeZone), -2).slice(0, 7));
    return roles.flatMap((role) => users.find((user) => user.role === role) ?? []);
  });
}

const bulkSettings = { cache_size: -262_144, temp_store: 'MEMORY', foreign_keys: 'OFF' };

/** One transaction, with SQLite set for a large load by a writer that keeps its own references right. */
function withBulkSettings<Result>(db: Db, work: () => Result) {
  const apply = (settings: object) =>
    Object.entries(settings).forEach(([name, value]) => db.$client.pragma(`${name} = ${value}`));
  const usual = Object.fromEntries(
    Object.keys(bulkSettings).map((name) => [name, db.$client.pragma(name, { simple: true })]),
  );
  apply(bulkSettings);
  try {
    return inTransaction(db, work);
  } finally {
    apply(usual);
  }
}
