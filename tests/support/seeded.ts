import { setTimeout } from 'node:timers/promises';
import { seedCompany } from '#server/seed/seed-company.ts';
import { systemContext } from '#server/services.ts';
import { PASSWORD } from './company.ts';

/** Fills a test company with the made-up history that `hauldesk seed` makes. */
export async function seedInto(company, jobCount) {
  const { services } = company.server;
  const users = await seedCompany(systemContext(services), services.folder, { jobCount, password: PASSWORD });
  // Seeding holds the thread. A connection that timed out meanwhile must close before the next request picks it.
  await setTimeout(0);
  return users;
}
