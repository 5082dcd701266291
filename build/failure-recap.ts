import { relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Reporter, TestCase, TestResult } from '@playwright/test/reporter';
import { projectRoot } from './paths.mjs';

const MESSAGE_LINES = 6;

/** Repeats where and why each test failed, last of all: the end of a long log is often all that is kept. */
export default class FailureRecap implements Reporter {
  private readonly failures: string[] = [];

  onTestEnd(test: TestCase, { error }: TestResult) {
    if (!error) return;
    const { file, line } = error.location ?? test.location;
    const message = stripVTControlCharacters(error.message ?? '').split('\n');
    const summary = message.filter((text) => text.trim()).slice(0, MESSAGE_LINES);
    this.failures.push([`${relative(projectRoot, file)}:${line}`, ...summary].join('\n    '));
  }

  onEnd() {
    for (const failure of this.failures) console.log(`  ${failure}`);
  }
}
