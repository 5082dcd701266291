// What a user or a script can see of a release. It is recorded once, and asked again of every later version.
import { parse } from 'csv-parse/sync';
import { hashBytes } from '#server/files/store.ts';
import { fromPackageRoot } from '#server/package-root.ts';
import { hauldesk } from '../support/command.ts';

export const releasesFolder = fromPackageRoot('tests/fixtures/releases');

/** A JSON reply as it is, a CSV file's headings, and any other file's hash. */
export async function observe(person, path) {
  const { status, headers, body, bytes } = await person.get(path);
  if (status !== 200) throw new Error(`${path} answered ${status}`);
  if (headers.get('Content-Type').includes('csv')) {
    // By position, so that a later version may add columns after them.
    const [headings] = parse(bytes, { bom: true, to: 1 });
    return Object.fromEntries(headings.entries());
  }
  return body === undefined ? hashBytes(bytes) : body;
}

/** Every command and flag that `--help` names, such as `serve --port`. */
export async function commandLine(command = []) {
  const { stdout } = await hauldesk([...command, '--help']);
  const named = (pattern) => [...stdout.matchAll(pattern)].map(([, name]) => name);
  const flags = named(/^ {2}(?:-\w, )?(--[\w-]+)/gm).map((flag) => [...command, flag].join(' '));
  const ofCommands = await Promise.all(named(/^ {2}(\w+) \[options]/gm).map((name) => commandLine([name])));
  return [...flags, ...ofCommands.flat()];
}
