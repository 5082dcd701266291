// Builds the named targets, or all of them: node build/build.mjs [office] [driver] [server] [electron]
import { runnerImport } from 'vite';
import { fromRoot } from './paths.mjs';

// Through Vite, because Node runs TypeScript by itself only from 22.18 on.
const { module } = await runnerImport(fromRoot('build/targets.ts'));
const requested = process.argv.slice(2);
process.env.NODE_ENV = 'production';

for (const name of requested.length > 0 ? requested : Object.keys(module.targets)) {
  if (!Object.hasOwn(module.targets, name)) {
    console.error(`There is no build target "${name}". Choose from: ${Object.keys(module.targets).join(', ')}.`);
    process.exit(1);
  }
  await module.targets[name]();
  console.log(`Built ${name}.`);
}
