import { randomInt } from 'node:crypto';
import { Command } from 'commander';
import { z } from 'zod';
import { wholeNumber } from '#shared/schemas/fields.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { dataFolder } from '../data-folder.ts';
import { systemContext } from '../services.ts';
import { dataDirOf, dataOption, withLockedDatabase } from './data-option.ts';
import { t } from './output.ts';

// At eighty a day, any more would reach back before the year 2000.
const MAX_JOBS = 600_000;

async function seed(command: Command) {
  const { jobs } = z.object({ jobs: wholeNumber(1, MAX_JOBS) }).parse(command.opts());
  const folder = dataFolder(dataDirOf(command));
  // Never the same twice: the server may be reachable from the whole network.
  const password = `demo-${randomInt(100_000, 1_000_000)}`;

  const { seedCompany } = await import('../seed/seed-company.ts');
  const { hooks } = await import('../features/hooks.ts');
  const users = await withLockedDatabase(folder, (db) =>
    seedCompany(systemContext({ db, hooks, clock: () => new Date() }), folder, { jobCount: jobs, password }),
  );

  console.log(t('cli.seeded', { jobs: jobs.toLocaleString('en-US'), password }));
  for (const { role, username, name } of users)
    console.log(`  ${t(`common.roles.${role}`).padEnd(14)}${formatPhone(username)}  ${name}`);
}

export const seedCommand: Command = new Command('seed')
  .description(t('cli.commands.seed'))
  .addOption(dataOption())
  // A year of work.
  .option('--jobs <count>', t('cli.options.jobs'), '25000')
  .action(() => seed(seedCommand));
