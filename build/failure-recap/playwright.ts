import type { Reporter, TestCase, TestError, TestResult } from '@playwright/test/reporter';
import { noteFailure } from './notes.mjs';

export default class PlaywrightRecap implements Reporter {
  onTestEnd({ location, title }: TestCase, { error }: TestResult) {
    if (error) noteFailure({ ...(error.location ?? location), title, message: error.message });
  }

  onError({ location, message }: TestError) {
    noteFailure({ ...location, message });
  }
}
