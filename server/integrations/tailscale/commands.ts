import { isFunnelApproved } from '#shared/rules/dispatch/road.ts';
import { servedAt, type Reading } from './read.ts';
import { runTailscale, troubleOf, type Caller } from './run.ts';

// No exit code here proves anything: the caller reads the state again.

/** First with no flag, so that it keeps the owner's preferences. The sign-in goes on in Tailscale's own service. */
export async function connect(caller: Caller) {
  const outcome = await runTailscale(caller, ['up'], { untilLink: true });
  // To sign in again, as after the key has expired, it insists on being told what `keepRunning` set.
  if (!outcome.trouble?.said?.includes('--unattended')) return outcome;
  return runTailscale(caller, ['up', '--unattended'], { untilLink: true });
}

/** Until Funnel is approved this only prints a link, and then either waits or exits 0. */
export async function openFunnel(caller: Caller, reading: Reading, port: number) {
  const untilLink = !isFunnelApproved(reading);
  const outcome = await runTailscale(caller, ['funnel', '--bg', String(port)], { untilLink });
  // Where this account cannot approve it, there is no link, and only the words say why.
  return untilLink && !outcome.link && !outcome.trouble ? { ...outcome, trouble: troubleOf(outcome.output) } : outcome;
}

/** Windows stops Tailscale when its user signs out. Answers whether it will now keep running. */
export async function keepRunning(caller: Caller) {
  if (caller.tailscale?.platform !== 'win32') return true;
  return !(await runTailscale(caller, ['set', '--unattended'])).trouble;
}

/** Removes whatever is served on port 443. */
export function freePort(caller: Caller, { config }: Reading) {
  const kind = config.TCP?.['443']?.TCPForward ? '--tcp=443' : '--https=443';
  return runTailscale(caller, ['serve', '--yes', kind, 'off']);
}

/** Serves the port to the owner's own Tailscale devices only. */
export const servePrivately = (caller: Caller, port: number) => runTailscale(caller, ['serve', '--bg', String(port)]);

/** Takes away the entry for one of `ports`, and nothing of anyone else's. */
export async function closeFunnel(caller: Caller, reading: Reading, ports: (number | undefined)[]) {
  // An entry under a former name would open again with that name, and only a reset removes it.
  if (hasFormerNames(reading) && holdsOnly(reading, ports)) return runTailscale(caller, ['serve', 'reset']);

  const { port, others } = reading.served;
  if (port === undefined || !ports.includes(port)) return undefined;
  // Even to switch off, `funnel` first waits for approval.
  const command = isFunnelApproved(reading) ? 'funnel' : 'serve';
  return runTailscale(caller, [command, '--https=443', ...(others.length > 0 ? ['--set-path=/'] : []), 'off']);
}

const hasFormerNames = ({ config, name }: Reading) =>
  Object.keys(config.Web ?? {}).some((place) => !place.startsWith(`${name}:`));

function holdsOnly({ config }: Reading, ports: (number | undefined)[]) {
  const { TCP, Web, AllowFunnel: _allowed, ...rest } = config;
  const isOurs = (place: string) => {
    const { port, others } = servedAt(config, place);
    return port !== undefined && ports.includes(port) && others.length === 0;
  };
  return (
    Object.keys(rest).length === 0 &&
    Object.keys(TCP ?? {}).every((port) => port === '443') &&
    Object.keys(Web ?? {}).every(isOurs)
  );
}
