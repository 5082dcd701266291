import { posix, win32 } from 'node:path';

/** How a server reaches Tailscale and the internet. Only whoever starts the server chooses it, never a request. */
export type TailscaleAccess = {
  /** Where the program may be. The first that exists is run. */
  programs: string[];
  platform: NodeJS.Platform;
  /** The PC's own DNS answers with Tailscale's private address, which would pass a test that phones fail. */
  resolvers: string[];
  httpsPort: number;
  /** Trusted in place of the usual authorities. */
  authority?: string;
  /** For one command, look-up or call. */
  timeLimitMs: number;
};

/** The real thing. `HAULDESK_TAILSCALE` names the program, or is `off` for no guided set-up at all. */
export function installedTailscale(env = process.env, platform = process.platform): TailscaleAccess | undefined {
  const chosen = env.HAULDESK_TAILSCALE;
  if (chosen === 'off') return undefined;
  return {
    programs: chosen ? [chosen] : usualPlaces(env, platform),
    platform,
    resolvers: ['1.1.1.1', '8.8.8.8'],
    httpsPort: 443,
    timeLimitMs: 20_000,
  };
}

/** PATH is not enough: it is the one from before Tailscale was installed, and a Mac's apps get next to none. */
function usualPlaces(env: NodeJS.ProcessEnv, platform: NodeJS.Platform) {
  const path = platform === 'win32' ? win32 : posix;
  const onPath = (env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  if (platform === 'win32') {
    const installs = [env.ProgramFiles ?? 'C:\\Program Files', env['ProgramFiles(x86)']];
    const folders = [...installs.flatMap((folder) => (folder ? [path.join(folder, 'Tailscale')] : [])), ...onPath];
    return folders.map((folder) => path.join(folder, 'tailscale.exe'));
  }
  const folders = [...onPath, '/usr/bin', '/usr/local/bin', '/opt/homebrew/bin', '/snap/bin'];
  const programs = folders.map((folder) => path.join(folder, 'tailscale'));
  // The app comes first, since it fails when it is run through a link.
  return platform === 'darwin' ? ['/Applications/Tailscale.app/Contents/MacOS/Tailscale', ...programs] : programs;
}
