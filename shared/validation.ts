import type { TFunction } from 'i18next';
import type { core, ZodError } from 'zod';
import { translateKey } from './texts.ts';

const TEXT_KEY = /^[a-z]\w*(\.[\w-]+)+$/i;

/** The first problem of each field, in the reader's language. Nested fields are named like `company.name`. */
export function fieldProblems(error: ZodError, t: TFunction) {
  const problems = new Map<string, string>();
  for (const issue of error.issues) {
    const field = issue.path.join('.') || 'body';
    if (!problems.has(field)) problems.set(field, issueText(issue, t));
  }
  return Object.fromEntries(problems);
}

function issueText(issue: core.$ZodIssue, t: TFunction) {
  if (TEXT_KEY.test(issue.message)) return translateKey(t, issue.message, issue.code === 'custom' ? issue.params : {});

  switch (issue.code) {
    case 'too_big': {
      const limit = issue.maximum.toLocaleString('en-US');
      if (issue.origin === 'string') return t('validation.tooLong', { limit });
      return t(issue.origin === 'array' ? 'validation.tooMany' : 'validation.tooBig', { limit });
    }
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array') return t('validation.required');
      return t('validation.tooSmall', { limit: issue.minimum.toLocaleString('en-US') });
    case 'invalid_value':
      return t('validation.oneOf', { choices: issue.values.map(String).join(', ') });
    case 'invalid_type':
      if (/received (undefined|null)$/.test(issue.message)) return t('validation.required');
      return t(issue.expected === 'int' ? 'validation.wholeNumber' : 'validation.invalid');
    default:
      return t('validation.invalid');
  }
}
