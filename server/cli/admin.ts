import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { Command } from 'commander';
import { z } from 'zod';
import { requiredLine } from '#shared/schemas/fields.ts';
import { password, username } from '#shared/schemas/platform/users.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { dataFolder } from '../data-folder.ts';
import { inTransaction } from '../db/connection.ts';
import {
  createUser,
  findUserByPhone,
  hashPassword,
  setPassword,
  updateUser,
} from '../features/platform/users/index.ts';
import { systemContext } from '../services.ts';
import { dataDirOf, dataOption, withSharedDatabase } from './data-option.ts';
import { t } from './output.ts';

/** The first line of standard input, not echoed on a terminal. */
async function readPassword() {
  const terminal = process.stdin.isTTY;
  if (terminal) process.stderr.write(t('cli.passwordPrompt'));
  const lines = createInterface({
    input: process.stdin,
    output: new Writable({ write: (_chunk, _encoding, done) => done() }),
    terminal,
  });
  const first = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (terminal) process.stderr.write('\n');
  return first.done ? '' : first.value;
}

async function makeAdmin(command: Command) {
  const { phone, name } = z.object({ phone: username, name: requiredLine.optional() }).parse(command.opts());
  const passwordHash = await hashPassword(z.object({ password }).parse({ password: await readPassword() }).password);

  const { hooks } = await import('../features/hooks.ts');
  const outcome = await withSharedDatabase(dataFolder(dataDirOf(command)), (db) =>
    inTransaction(db, () => {
      const context = systemContext({ db, hooks, clock: () => new Date() });
      const user = findUserByPhone(db, phone);
      if (!user) {
        createUser(context, { name: name ?? t('common.roles.admin'), username: phone, role: 'admin', passwordHash });
        return 'cli.adminCreated';
      }
      updateUser(context, user.id, { name });
      setPassword(context, user.id, passwordHash);
      return 'cli.passwordReset';
    }),
  );
  console.log(t(outcome, { phone: formatPhone(phone) }));
}

export const adminCommand: Command = new Command('admin')
  .description(t('cli.commands.admin'))
  .addOption(dataOption())
  .requiredOption('--phone <phone>', t('cli.options.phone'))
  .option('--name <name>', t('cli.options.name'))
  .action(() => makeAdmin(adminCommand));
