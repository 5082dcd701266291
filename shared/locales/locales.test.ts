import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { errorCatalogue } from '../errors.ts';
import { en } from './en/index.ts';
import { es } from './es/index.ts';

function flatten(texts, prefix = '') {
  return Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const english = new Map(flatten(en));
const spanish = new Map(flatten(es));
const placeholders = (text = '') =>
  [...new Set(text.match(/\{\{\s*\w+/g))].toSorted((first, second) => first.localeCompare(second)).join();

// That a key used in the code exists in English is the type checker's part: keys are typed.
test('every text exists in both languages', () => {
  expect([...english.keys()].filter((key) => !spanish.get(key))).toEqual([]);
  expect([...spanish.keys()].filter((key) => !english.get(key.replace(/_many$/, '_other')))).toEqual([]);
});

test('both languages fill in the same values', () => {
  expect(
    [...english.keys()].filter((key) => placeholders(english.get(key)) !== placeholders(spanish.get(key))),
  ).toEqual([]);
});

test('no English sentence is left standing in the Spanish', () => {
  const isSentence = (text) =>
    (text.replace(/\{\{.*?\}\}/g, '').match(/\b[a-z]{2,}\b/g)?.length ?? 0) >= 4 && text.includes(' ');
  expect([...english].filter(([key, text]) => isSentence(text) && spanish.get(key) === text)).toEqual([]);
});

test('every error has a text', () => {
  expect(Object.keys(errorCatalogue).filter((code) => !english.has(`errors.${code}`))).toEqual([]);
});

test.each(Object.entries({ en, es }))('every %s file is loaded', (language, texts) => {
  const files = globSync('**/*.json', { cwd: new URL(language, import.meta.url) });
  const inCamelCase = (name) => name.replace(/-(\w)/g, (_dash, letter) => letter.toUpperCase());
  expect(new Set(Object.keys(texts))).toEqual(new Set(files.map((file) => inCamelCase(basename(file, '.json')))));
});
