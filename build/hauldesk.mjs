#!/usr/bin/env node
// The `hauldesk` command. It starts on any Node from 20 on, and hands over to a newer one if it must.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { findNewerNode, isSupportedNode, runOnNode, stopWithParent } from './bootstrap/node-runtime.mjs';
import { stop } from './bootstrap/programs.mjs';
import { fromRoot } from './paths.mjs';

const entry = fromRoot('dist/server/main.js');
if (!existsSync(entry)) stop('Hauldesk has not been built yet. Run "npm run build" first.');

stopWithParent();
if (isSupportedNode(process.versions.node)) await import(pathToFileURL(entry).href);
else process.exitCode = await runOnNode(await findNewerNode(), process.argv.slice(1));
