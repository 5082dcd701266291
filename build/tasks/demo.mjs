import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stop } from '../bootstrap/programs.mjs';
import { ensureBuilt } from './build.mjs';
import start from './start.mjs';
import { runHauldesk } from './tools.mjs';

export default async function demo(args) {
  if (args.some((arg) => arg.startsWith('--data'))) {
    stop('The demo uses a throw-away folder. To keep one, run "hauldesk seed --data DIR" and start on that.');
  }
  await ensureBuilt();
  // A Funnel would outlast the demo, whose password is no secret.
  process.env.HAULDESK_TAILSCALE = 'off';
  const folder = mkdtempSync(join(tmpdir(), 'hauldesk-demo-'));
  const dataFlag = ['--data', join(folder, 'data')];
  try {
    const seedExitCode = await runHauldesk(['seed', ...dataFlag]);
    if (seedExitCode !== 0) return seedExitCode;
    // A profile of its own, so that the demo leaves this PC's sign-in and preferences alone.
    return await start([...args, ...dataFlag], ['--profile', join(folder, 'profile')]);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
