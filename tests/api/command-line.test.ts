import { expect, test } from 'vitest';
import { apiClient } from '#tests/support/client.ts';
import { hauldesk, scratchFolder, serveInChildProcess } from '#tests/support/command.ts';
import { startTestCompany } from '#tests/support/company.ts';

test('serve prints a set-up link, holds its folder, stops cleanly, and a crash leaves no lock', async () => {
  await using folder = await scratchFolder();
  await using crashed = await serveInChildProcess(folder.path);
  expect(crashed.output.stdout).toContain(`${crashed.url}/setup?token=`);

  const second = await hauldesk(['serve', '--port', '0'], { env: { HAULDESK_DATA: folder.path } });
  expect(second).toMatchObject({ code: 1, stderr: `Hauldesk is already running on the data folder ${folder.path}.\n` });

  await crashed.stop('SIGKILL');
  await using server = await serveInChildProcess(folder.path);
  expect(await apiClient(() => server.url).ok.get('/api/health')).toEqual({ status: 'ok' });
  expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
});

test('admin makes an admin, or resets a password, beside a running server', async () => {
  await using company = await startTestCompany();
  const run = (phone, input) =>
    hauldesk(['admin', '--data', company.dataDir, '--phone', phone, '--name', 'Night Admin'], { input });
  const signIn = (username, password) => company.anonymous().ok.post('/api/login', { username, password });

  expect((await run('(555) 555-0177', 'first-password\n')).code).toBe(0);
  expect(await signIn('5555550177', 'first-password')).toMatchObject({ name: 'Night Admin', role: 'admin' });

  expect((await run(company.admin.username, 'reset-password\r\n')).code).toBe(0);
  expect((await company.admin.get('/api/user')).status).toBe(401);
  expect((await signIn(company.admin.username, 'reset-password')).id).toBe(company.admin.id);
});

test.each([
  [['admin', '--phone', '555'], 'phone: Please enter a 10-digit phone number'],
  [['admin', '--phone', '5555550100'], 'password: Password must be at least 6 characters long'],
  [['serve', '--port', '70000'], 'A port is a number from 0 to 65535.'],
  [['seed', '--jobs', 'many'], 'jobs: '],
  [['serve', '--prot', '1'], '--prot'],
  [['bakup'], 'There is no command "bakup"'],
])('%j fails in one line that names the cause', async (args, cause) => {
  await using folder = await scratchFolder();
  const { code, stderr } = await hauldesk([...args, '--data', folder.path]);
  expect(code).toBe(1);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
});

test('an option counts before the subcommand too', async () => {
  await using company = await startTestCompany();
  await using folder = await scratchFolder();
  const takenPort = String(company.server.port);
  const { stderr } = await hauldesk(['--data', folder.path, '--host', '127.0.0.1', '--port', takenPort, 'serve']);
  expect(stderr).toContain(takenPort);
});

test('seed prints a sign-in for each role, and refuses a folder that has jobs', async () => {
  await using folder = await scratchFolder();
  const { stdout } = await hauldesk(['seed', '--jobs', '300', '--data', folder.path]);
  expect((await hauldesk(['seed', '--data', folder.path])).stderr).toContain('already has jobs');

  await using server = await serveInChildProcess(folder.path);
  const password = /password (\S+)/.exec(stdout)[1];
  const signIns = stdout
    .match(/\(555\) \S+/g)
    .map((username) => apiClient(() => server.url).ok.post('/api/login', { username, password }));
  expect((await Promise.all(signIns)).map((user) => user.role)).toEqual([
    'admin',
    'staff',
    'dispatcher',
    'office',
    'driver',
  ]);
});
