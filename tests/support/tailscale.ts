import assert from 'node:assert/strict';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startTestCompany } from './company.ts';
import { startTlsProxy } from './tls-proxy.ts';

// The names that the proxy's certificate has.
export const NAME = 'office.test';
export const NEW_NAME = 'front-desk.test';
export const ADDRESS = `https://${NAME}`;

const SOURCE = fileURLToPath(new URL('./tailscale-program.mjs', import.meta.url));

const signedInAndApproved = {
  backend: 'Running',
  name: NAME,
  capabilities: ['https', 'funnel'],
  health: [],
  keyExpiry: null,
  config: {},
  hasDaemon: true,
  isOperator: true,
  platform: 'linux',
  /** What `funnel --bg` does until it is approved: 'waits' or 'exits'. */
  firstRun: 'waits',
  signInLink: 'https://login.tailscale.test/a/0123',
  approvalLink: 'https://login.tailscale.test/f/funnel?node=n1',
};

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** An executable that runs `tailscale-program.mjs` on a state of its own. */
function fakeProgram(changes) {
  const folder = mkdtempSync(join(tmpdir(), 'hauldesk tailscale '));
  const [program, stateFile, logFile] = ['tailscale', 'state.json', 'log'].map((name) => join(folder, name));
  const script = `#!/bin/sh\nexec "${process.execPath}" "${SOURCE}" "${folder}" "$@"\n`;
  const state = () => JSON.parse(readFileSync(stateFile, 'utf8'));
  const log = () =>
    readFileSync(logFile, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  const install = () => writeFileSync(program, script, { mode: 0o755 });
  const running = () => log().filter(({ pid }) => pid && isAlive(pid));

  writeFileSync(stateFile, JSON.stringify({ ...signedInAndApproved, ...changes }));
  writeFileSync(logFile, '');
  install();
  return {
    program,
    state,
    running,
    install,
    uninstall: () => rmSync(program),
    commands: () => log().flatMap(({ command }) => command ?? []),
    set(newer) {
      writeFileSync(`${stateFile}.new`, JSON.stringify({ ...state(), ...newer }));
      renameSync(`${stateFile}.new`, stateFile);
    },
    /** Fails on an unknown command, a Funnel asked for before its port was guarded, or a process left behind. */
    close() {
      const faults = [...log().filter(({ unknown, isGuarded }) => unknown || isGuarded === false), ...running()];
      rmSync(folder, { recursive: true });
      assert.deepEqual(faults, []);
    },
  };
}

/** Answers each query for an IPv4 address with what `answerFor(name)` gives: an address, or a DNS error code. */
async function fakeDns(answerFor) {
  const socket = createSocket('udp4').on('message', (query, from) => {
    const labels = [];
    let at = 12;
    for (; query[at] > 0; at += query[at] + 1) labels.push(query.toString('ascii', at + 1, at + 1 + query[at]));
    const answer = answerFor(labels.join('.').toLowerCase());
    const isFound = typeof answer === 'string';
    const header = [query[0], query[1], 0x81, 0x80 | (isFound ? 0 : answer), 0, 1, 0, Number(isFound), 0, 0, 0, 0];
    const record = isFound ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, ...answer.split('.').map(Number)] : [];
    socket.send(Buffer.from([...header, ...query.subarray(12, at + 5), ...record]), from.port, from.address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return socket;
}

const [SERVER_FAILURE, NO_SUCH_NAME] = [2, 3];

/**
 * A company with a fake Tailscale, a fake public DNS and Funnel's public side, all on loopback.
 * `outside` says how those two behave: `dns` is 'known', 'unknown', 'fails' or 'private', and `leadsTo` is the port of
 * the TLS proxy that gets a call, or null to break off the handshake.
 */
export async function startRoad(state = {}, companyOptions = {}) {
  const fake = fakeProgram(state);
  const lookUps = [];
  const outside = { dns: 'known', leadsTo: null };
  function isOpen() {
    const { backend, name, config } = fake.state();
    return backend === 'Running' && config.AllowFunnel?.[`${name}:443`];
  }

  const dns = await fakeDns((name) => {
    lookUps.push(name);
    if (name !== fake.state().name || !isOpen()) return NO_SUCH_NAME;
    return { known: '127.0.0.1', private: '100.64.0.1', fails: SERVER_FAILURE, unknown: NO_SUCH_NAME }[outside.dns];
  });
  // Like Funnel's relays, it goes by the name in the TLS greeting.
  const relay = createServer((socket) =>
    socket
      .on('error', () => {})
      .once('data', (greeting) => {
        if (!outside.leadsTo || !isOpen() || !greeting.includes(fake.state().name)) return void socket.destroy();
        const onward = connect(outside.leadsTo, '127.0.0.1').on('error', () => socket.destroy());
        onward.write(greeting);
        socket.pipe(onward).pipe(socket);
      }),
  );
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  const access = {
    programs: [`${fake.program}-elsewhere`, fake.program],
    platform: fake.state().platform,
    resolvers: [`127.0.0.1:${dns.address().port}`],
    httpsPort: Object(relay.address()).port,
    authority: undefined,
    timeLimitMs: 60_000,
  };
  const company = await startTestCompany({ ...companyOptions, tailscale: access });
  const proxy = await startTlsProxy(company, { access: null });
  access.authority = proxy.ca;
  outside.leadsTo = proxy.port;

  const status = () => company.admin.ok.get('/api/road');
  async function close() {
    await company.close();
    await proxy.close();
    relay.close();
    dns.close();
    fake.close();
  }
  return {
    company,
    proxy,
    tailscale: { ...fake, access },
    outside,
    lookUps,
    status,
    press: (action, body = {}) => company.admin.ok.post(`/api/road/${action}`, body),
    /** Waits for the watch to get there by itself. */
    async reaches(step) {
      for (let tries = 0; tries < 600 && (await status()).step !== step; tries++) await delay(100);
      const reached = await status();
      assert.equal(reached.step, step);
      return reached;
    },
    async settings() {
      const { publicUrl, publicAccess } = await company.admin.ok.get('/api/settings');
      return { publicUrl, publicAccess };
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
