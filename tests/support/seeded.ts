import { seedCompany } from '#server/seed/seed-company.ts';
import { systemContext } from '#server/services.ts';
import { PASSWORD } from './company.ts';

/** Fills a test company with the made-up history that `hauldesk seed` makes. */
export function seedInto(company, jobCount) {
  const { services } = company.server;
  return seedCompany(systemContext(services), services.folder, { jobCount, password: PASSWORD });
}
