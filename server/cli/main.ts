import { Command } from 'commander';
import { version } from '../package-root.ts';
import { adminCommand } from './admin.ts';
import { backupCommand } from './backup.ts';
import { checkCommand } from './check.ts';
import { failureLine, t } from './output.ts';
import { restoreCommand } from './restore.ts';
import { seedCommand } from './seed.ts';
import { addServeOptions, serve, serveCommand } from './serve.ts';

const program: Command = addServeOptions(new Command('hauldesk'))
  .description(t('cli.about'))
  .version(version)
  .enablePositionalOptions()
  .helpCommand(true)
  .allowExcessArguments()
  .action(() => {
    const [word] = program.args;
    if (word) throw new Error(t('cli.unknownCommand', { word }));
    return serve(program, { openBrowser: true });
  })
  .addCommand(serveCommand)
  .addCommand(adminCommand)
  .addCommand(seedCommand)
  .addCommand(backupCommand)
  .addCommand(restoreCommand)
  .addCommand(checkCommand);

// A failure is one line, and a suggestion would be a second.
for (const command of [program, ...program.commands]) command.showSuggestionAfterError(false);

try {
  await program.parseAsync();
} catch (error) {
  console.error(failureLine(error));
  process.exitCode = 1;
}
