import type { ParseKeys, TFunction } from 'i18next';
import type { en } from './locales/en/index.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

export const languages = ['en', 'es'] as const;
export type Language = (typeof languages)[number];

export type TextKey = ParseKeys;
export type TextValues = Record<string, string | number>;

/** A text still to be put in the reader's language. */
export type Text = TextKey | { key: TextKey; values: TextValues };

/** For keys that are only known at run time. An unknown one is shown as it is. */
export function translateKey(t: TFunction, key: string, values: TextValues = {}): string {
  return t(key, {
    defaultValue: key,
    replace: values,
    ...(typeof values.count === 'number' && { count: values.count }),
  });
}

export function translate(t: TFunction, text: Text) {
  return typeof text === 'string' ? translateKey(t, text) : translateKey(t, text.key, text.values);
}
