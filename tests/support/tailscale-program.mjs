// A stand-in for the `tailscale` program. Its first argument is the folder that holds its state.
// It knows only the commands that Hauldesk should need, and exits with 2 on any other.
import { appendFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const [folder, ...args] = process.argv.slice(2);
const command = args.join(' ');
const stateFile = join(folder, 'state.json');
const read = () => JSON.parse(readFileSync(stateFile, 'utf8'));
const note = (entry) => appendFileSync(join(folder, 'log'), `${JSON.stringify(entry)}\n`);
let state = read();
note({ command, pid: process.pid });

function save(changes) {
  writeFileSync(`${stateFile}.${process.pid}`, JSON.stringify({ ...read(), ...changes }));
  renameSync(`${stateFile}.${process.pid}`, stateFile);
}

function fail(words, code = 1) {
  console.error(words);
  process.exit(code);
}

async function waitUntil(isDone) {
  while (!isDone((state = read()))) await sleep(50);
}

const isApproved = ({ capabilities }) => ['https', 'funnel'].every((needed) => capabilities.includes(needed));
const place = () => `${state.name}:443`;
const withoutEmpty = (config) =>
  Object.fromEntries(Object.entries(config).filter(([, part]) => Object.keys(part).length > 0));

function requireOperator() {
  if (state.isOperator) return;
  fail("Access denied: serve config denied\n\nTo not require root, use 'sudo tailscale set --operator=$USER' once.");
}

function changeConfig(change) {
  requireOperator();
  if (state.backend !== 'Running') fail('Tailscale is stopped.');
  const config = { TCP: {}, Web: {}, AllowFunnel: {}, ...read().config };
  change(config);
  if (!state.ignoresChanges) save({ config: withoutEmpty(config) });
}

/** `funnel` asks for this first, even to switch off. */
async function requireApproval() {
  if (isApproved(state)) return;
  console.log('\nFunnel is not enabled on your tailnet.');
  if (state.approvalLink) console.log(`To enable, visit:\n\n         ${state.approvalLink}\n`);
  if (state.firstRun === 'exits') process.exit(0);
  await waitUntil(isApproved);
}

function status() {
  const isKnown = !['NoState', 'NeedsLogin'].includes(state.backend);
  const capabilities = Object.fromEntries(state.capabilities.map((name) => [name, null]));
  const node = { DNSName: `${state.name}.`, KeyExpiry: state.keyExpiry ?? undefined, CapMap: capabilities };
  return {
    Version: '1.103.0',
    BackendState: state.backend,
    AuthURL: state.backend === 'NeedsLogin' && state.isSigningIn ? state.signInLink : '',
    Health: state.health.length > 0 ? state.health : null,
    Self: { HostName: 'OFFICE-PC', ...(isKnown ? node : { DNSName: '' }) },
    Peer: null,
  };
}

async function up(namesUnattended) {
  requireOperator();
  if (state.backend === 'Stopped') return save({ backend: 'Running' });
  if (state.backend === 'NeedsLogin') {
    // A sign-in takes its settings from the flags, and will not drop one silently.
    if (state.isUnattended && !namesUnattended)
      fail(
        "Error: changing settings via 'tailscale up' requires mentioning all\nnon-default flags.\n\n\ttailscale up --unattended",
      );
    save({ isSigningIn: true });
    console.error(`\nTo authenticate, visit:\n\n\t${state.signInLink}\n`);
  }
  await waitUntil(({ backend }) => backend === 'Running');
}

async function serve(kind, port) {
  if (kind === 'funnel') {
    // What the internet would meet at that port, were Funnel to open this instant.
    const reply = await fetch(`http://127.0.0.1:${port}/api/pairing`);
    note({ isGuarded: (await reply.json()).isRequired });
    await requireApproval();
  }
  changeConfig((config) => {
    if (config.Foreground) fail('foreground already exists under this port');
    if (config.TCP[443]?.TCPForward) fail('cannot serve web; already serving TCP');
    config.TCP[443] = { HTTPS: true };
    // Like the real one, it overwrites `/` without asking, and publishes the other paths with it.
    config.Web[place()] = {
      Handlers: { ...config.Web[place()]?.Handlers, '/': { Proxy: `http://127.0.0.1:${port}` } },
    };
    if (kind === 'funnel') config.AllowFunnel[place()] = true;
    else delete config.AllowFunnel[place()];
  });
  console.log(`Available on the internet:\n\nhttps://${state.name}/\n|-- proxy http://127.0.0.1:${port}\n`);
}

async function stopServing(kind, isSure, onlyRoot) {
  if (kind === 'funnel') await requireApproval();
  changeConfig((config) => {
    const handlers = config.Web[place()]?.Handlers ?? {};
    const paths = Object.keys(handlers).filter((path) => !onlyRoot || path === '/');
    if (paths.length === 0) fail('error: failed to remove web serve: handler does not exist');
    // It asks whether to delete several, and takes no answer for a no.
    if (paths.length > 1 && !isSure) return;
    for (const path of paths) delete handlers[path];
    if (Object.keys(handlers).length > 0) return;
    delete config.Web[place()];
    delete config.AllowFunnel[place()];
    delete config.TCP[443];
  });
}

const print = (value) => console.log(state.garbles ? 'The Tailscale GUI failed to start' : JSON.stringify(value));

const commands = [
  [/^status --json$/, () => print(status())],
  [/^funnel status --json$/, () => print(state.backend === 'NeedsLogin' ? {} : state.config)],
  [/^up$/, up],
  [/^(funnel|serve) --bg (\d+)$/, serve],
  [/^(funnel|serve)( --yes)? --https=443( --set-path=\/)? off$/, stopServing],
  [/^serve --yes --tcp=443 off$/, () => changeConfig((config) => delete config.TCP[443])],
  [/^serve reset$/, () => changeConfig((config) => Object.keys(config).forEach((part) => delete config[part]))],
];
if (state.platform === 'win32') {
  const unattended = () => (state.forbidsUnattended ? fail('disabled by policy') : save({ isUnattended: true }));
  commands.push([/^set --unattended$/, unattended], [/^up (--unattended)$/, up]);
}

const [pattern, run] = commands.find(([known]) => known.test(command)) ?? [];
if (!run) {
  note({ unknown: command });
  fail(`tailscale: unknown command or flag: ${command}`, 2);
}
if (!state.hasDaemon) fail("failed to connect to local tailscaled; it doesn't appear to be running");
await waitUntil(({ hangsAt }) => !hangsAt || !command.startsWith(hangsAt));
await run(...pattern.exec(command).slice(1));
