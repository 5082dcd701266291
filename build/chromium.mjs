import { findProgram } from './bootstrap/programs.mjs';

/** Keeps the browser off the network. `office.test` is the server as a phone meets it: not a secure context. */
export const chromiumFlags = [
  '--host-resolver-rules=MAP office.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/**
 * The system's Chromium, or undefined, which makes Playwright use its own download. That download is the headless
 * shell, which comes first here too: it draws no tabs or toolbar for each page that a test opens.
 */
export function findChromium() {
  return (
    process.env.HAULDESK_CHROMIUM ||
    findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome')
  );
}
