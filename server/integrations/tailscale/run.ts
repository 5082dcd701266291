import { execFile } from 'node:child_process';
import { access, constants } from 'node:fs/promises';
import type { Trouble } from '#shared/rules/dispatch/road.ts';
import type { Services } from '#server/services.ts';
import { systemCode } from '#server/system-errors.ts';

export type Caller = Pick<Services, 'tailscale' | 'stopping'>;

export type Outcome = { output: string; link?: string; trouble?: Trouble };

const MAX_OUTPUT_BYTES = 8 * 1024 * 1024;
const MAX_SAID = 400;
const LINK_ON_ITS_OWN_LINE = /^[ \t]*([a-z]+:\S+)[ \t]*\r?\n/m;

async function findProgram(programs: string[]) {
  for (const program of programs) {
    try {
      await access(program, constants.X_OK);
      return program;
    } catch {
      // Not here.
    }
  }
  return undefined;
}

export function troubleOf(words: string): Trouble {
  const said = words
    .trim()
    .replace(/\s*\n\s*/g, '\n')
    .slice(0, MAX_SAID);
  if (/access (is )?denied|permission denied|--operator|in use by|EACCES/i.test(words))
    return { problem: 'noPermission', said };
  return { problem: /failed to connect|is tailscaled? running/i.test(words) ? 'notRunning' : 'refused', said };
}

/**
 * Runs one command, and resolves only when its process is gone.
 * With `untilLink` it is ended at the link that it would wait on. Left waiting, it could outlive Hauldesk, and open
 * Funnel long after anyone wanted that.
 */
export async function runTailscale({ tailscale, stopping }: Caller, args: string[], { untilLink = false } = {}) {
  if (!tailscale) return failed({ problem: 'unavailable' });
  const program = await findProgram(tailscale.programs);
  if (!program) return failed({ problem: 'notInstalled' });
  stopping.throwIfAborted();

  // Without this variable the Mac's program opens its window instead.
  const options = { env: { ...process.env, TAILSCALE_BE_CLI: '1' }, windowsHide: true, maxBuffer: MAX_OUTPUT_BYTES };
  const { promise: ended, resolve } = Promise.withResolvers<Outcome>();
  let link: string | undefined;
  const child = execFile(program, args, { ...options, killSignal: 'SIGKILL' }, (error, output, errors) => {
    if (!error || link) resolve({ output, link });
    else if (child.killed) resolve(failed({ problem: untilLink ? 'refused' : 'notRunning' }));
    else resolve(failed(troubleOf(errors || output || (systemCode(error) ?? ''))));
  });
  child.stdin?.end();

  function end() {
    child.kill('SIGKILL');
    child.stdout?.destroy();
    child.stderr?.destroy();
  }
  for (const stream of untilLink ? [child.stdout, child.stderr] : []) {
    let printed = '';
    stream?.on('data', (text: string) => {
      printed += text;
      link ??= LINK_ON_ITS_OWN_LINE.exec(printed)?.[1];
      if (link) end();
    });
  }
  const timer = setTimeout(end, tailscale.timeLimitMs);
  stopping.addEventListener('abort', end);
  const outcome = await ended;
  clearTimeout(timer);
  stopping.removeEventListener('abort', end);
  stopping.throwIfAborted();
  return outcome;
}

const failed = (trouble: Trouble): Outcome => ({ output: '', trouble });
