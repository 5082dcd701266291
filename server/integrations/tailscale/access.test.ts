import { expect, test } from 'vitest';
import { installedTailscale } from './access.ts';

test('on Windows the program is looked for where it is installed, then on PATH, and never in the working folder', () => {
  const env = { PATH: 'C:\\Tools;.;', ProgramFiles: 'D:\\Programs' };
  expect(installedTailscale(env, 'win32').programs).toEqual([
    'D:\\Programs\\Tailscale\\tailscale.exe',
    'C:\\Tools\\tailscale.exe',
  ]);
});

test('on a Mac the app comes before PATH, and Homebrew is found with no PATH', () => {
  const { programs } = installedTailscale({ PATH: '/tools:bin' }, 'darwin');
  expect(programs.slice(0, 2)).toEqual(['/Applications/Tailscale.app/Contents/MacOS/Tailscale', '/tools/tailscale']);
  expect(installedTailscale({}, 'darwin').programs).toContain('/opt/homebrew/bin/tailscale');
});

test('HAULDESK_TAILSCALE names the program, or rules it out', () => {
  expect(installedTailscale({ HAULDESK_TAILSCALE: '/opt/ts' }, 'linux').programs).toEqual(['/opt/ts']);
  expect(installedTailscale({ HAULDESK_TAILSCALE: 'off' }, 'linux')).toBeUndefined();
});
