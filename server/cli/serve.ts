import { setFlagsFromString } from 'node:v8';
import { Command, InvalidArgumentError } from 'commander';
import { defaultPorts, type ListenOptions } from '../http/listen.ts';
import { installedTailscale } from '../integrations/tailscale/access.ts';
import { dataDirOf, dataOption, optionsOf } from './data-option.ts';
import { t } from './output.ts';

function readPort(typed: string) {
  if (!/^\d{1,5}$/.test(typed) || Number(typed) > 65_535) throw new InvalidArgumentError(t('cli.badPort'));
  return Number(typed);
}

export function addServeOptions(command: Command) {
  return command
    .addOption(dataOption())
    .option('--host <host>', t('cli.options.host'))
    .option('--port <port>', t('cli.options.port'), readPort, defaultPorts.http)
    .option('--https-port <port|off>', t('cli.options.httpsPort', { port: defaultPorts.https }), (typed) =>
      typed === 'off' ? typed : readPort(typed),
    );
}

/**
 * V8 sizes its heap by the PC's memory. On a large PC, one export would leave it holding 150 MB of free space.
 * The price is more collections, so a slower export.
 */
function holdHeapSteady() {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=50');
}

export async function serve(command: Command, { openBrowser = false } = {}) {
  const { host, port, httpsPort } = optionsOf<ListenOptions>(command);
  // Loaded here, so that the other commands and --help do not wait for the whole server.
  const { startServer } = await import('../start.ts');
  const server = await startServer({
    dataDir: dataDirOf(command),
    host,
    port,
    httpsPort,
    tailscale: installedTailscale(),
  });
  holdHeapSteady();
  // A signal can arrive twice, from the terminal and from npm. The second must not cut the first one's work short.
  let closing: Promise<void> | undefined;
  const stop = () => void (closing ??= server.close().finally(() => process.exit()));
  process.on('SIGINT', stop).on('SIGTERM', stop);

  const setupUrl = server.setupUrl();
  if (setupUrl) console.log(t('cli.setupLink', { url: setupUrl }));
  // Scripts wait for this line, so it is never translated.
  console.log(`Hauldesk is ready at ${server.url}`);

  const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY);
  if (openBrowser && hasDisplay) {
    const { default: open } = await import('open');
    await open(setupUrl ?? server.url).catch((error: unknown) =>
      server.log.warn({ err: error }, 'No browser could be opened'),
    );
  }
}

export const serveCommand: Command = addServeOptions(new Command('serve'))
  .description(t('cli.commands.serve'))
  .action(() => serve(serveCommand));
