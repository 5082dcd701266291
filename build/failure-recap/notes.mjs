// The end of a long log is often all that is kept, so a run of several suites repeats its failures last of all.
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { projectRoot } from '../paths.mjs';

const MESSAGE_LINES = 8;
const LINE_LENGTH = 200;

/** Collects what the programs started from here on give to `noteFailure`. Call the result to end that and get it. */
export function collectFailures() {
  const folder = mkdtempSync(join(tmpdir(), 'hauldesk-failures-'));
  const file = join(folder, 'notes.txt');
  writeFileSync(file, '');
  process.env.HAULDESK_FAILURE_NOTES = file;
  return () => {
    const notes = readFileSync(file, 'utf8');
    delete process.env.HAULDESK_FAILURE_NOTES;
    rmSync(folder, { recursive: true });
    return notes;
  };
}

/** @param {{ file?: string, line?: number, title?: string, message?: string }} failure */
export function noteFailure({ file, line, title = 'outside any test', message = '' }) {
  const notes = process.env.HAULDESK_FAILURE_NOTES;
  if (!notes) return;
  const place = [file && relative(projectRoot, file), line].filter(Boolean).join(':');
  const lines = stripVTControlCharacters(message)
    .split('\n')
    .filter((text) => text.trim())
    .slice(0, MESSAGE_LINES)
    .map((text) => text.slice(0, LINE_LENGTH));
  appendFileSync(notes, `\n${[`${place} ${title}`.trim(), ...lines].join('\n    ')}\n`);
}
