import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromPackageRoot } from '#server/package-root.ts';

const builtCommand = fromPackageRoot('dist/server/main.js');

export function seed(dataDir, jobCount) {
  const startedAt = performance.now();
  const printed = execFileSync(
    process.execPath,
    [builtCommand, 'seed', '--data', dataDir, '--jobs', String(jobCount)],
    { encoding: 'utf8' },
  );
  return {
    password: /demo-\d+/.exec(printed)[0],
    adminPhone: /\(555\) \S+/.exec(printed)[0],
    seconds: (performance.now() - startedAt) / 1000,
  };
}

async function start(args) {
  const startedAt = performance.now();
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  for await (const line of createInterface({ input: child.stdout })) {
    const url = /is ready at (\S+)/.exec(line)?.[1];
    if (!url) continue;
    const stop = () => child.kill() && exited;
    return { url, pid: child.pid, startMs: performance.now() - startedAt, [Symbol.asyncDispose]: stop };
  }
  throw new Error(`${args.join(' ')} stopped before it was ready`);
}

export const startProduct = (dataDir) =>
  start([builtCommand, 'serve', '--data', dataDir, '--host', '127.0.0.1', '--port', '0', '--https-port', '0']);
export const startFloor = (dataDir) =>
  start([join(import.meta.dirname, 'floor-server.mjs'), join(dataDir, 'hauldesk.db')]);

/** The most resident memory that a process has while some work runs, in MB. NaN anywhere but on Linux. */
export async function peakMegabytes(pid, work) {
  const status = `/proc/${pid}/status`;
  const resident = () =>
    existsSync(status) ? Number(/VmRSS:\s+(\d+)/.exec(readFileSync(status, 'utf8'))[1]) / 1024 : NaN;
  let peak = resident();
  const sampler = setInterval(() => (peak = Math.max(peak, resident())), 50);
  await work().finally(() => clearInterval(sampler));
  return Math.max(peak, resident());
}

/** How long until a process begins a fifth of a second in which it uses a tenth of a core at most. NaN anywhere but on Linux. */
export async function msUntilIdle(pid) {
  const stat = `/proc/${pid}/stat`;
  if (!existsSync(stat)) return NaN;
  function sample() {
    // Its own time and the kernel's for it, in hundredths of a second.
    const [user, system] = readFileSync(stat, 'utf8').split(') ').at(-1).split(' ').slice(11, 13).map(Number);
    return { at: performance.now(), ticks: user + system };
  }

  const samples = [sample()];
  for (;;) {
    await sleep(10);
    const now = sample();
    const earlier = samples.findLast(({ at }) => now.at - at >= 200);
    if (earlier && now.ticks - earlier.ticks <= 2) return earlier.at - samples[0].at;
    samples.push(now);
  }
}
