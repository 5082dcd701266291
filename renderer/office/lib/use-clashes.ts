import type { UseFormReturnType } from '@mantine/form';
import { t } from 'i18next';
import { useRef, useState } from 'react';
import { ApiError } from '#common/api-error.ts';
import { joinChanges, type TheirChange } from './join-changes.ts';

/** In words, for a field whose value is a code. */
type ValueText = (field: string, value: string) => string;

export type Edits<Values, Seen> = {
  record: Seen | null;
  toValues: (record: Seen | null) => Values;
  valueText?: ValueText;
};

/**
 * Spread it into the options of `useApiForm`, and pass `request` on to the call. The server then refuses the save
 * if someone else has changed `record`, or has added it where it is null. Their changes join the form and are marked.
 */
export function editing<Seen extends object | null, Values>(
  record: Seen,
  toValues: (record: Seen) => Values,
  valueText?: ValueText,
) {
  // Only a form that can start from null is ever given null.
  const edits = { record, toValues, valueText } as Edits<Values, NonNullable<Seen>>;
  return { initialValues: toValues(record), edits };
}

export class ClashError extends Error {
  readonly notice: { title: string; message: string };

  constructor(kind: 'edited' | 'added' | 'removed') {
    super(kind);
    this.notice = { title: t(`shell.clash.${kind}.title`), message: t(`shell.clash.${kind}.hint`) };
  }
}

/** The part of `useApiForm` that keeps track of what the user has seen. */
export function useClashes<Values extends Record<string, unknown>, Seen extends object>(edits?: Edits<Values, Seen>) {
  // Live updates must not move this: it is what the form was filled from.
  const seen = useRef(edits?.record);
  const [marks, setMarks] = useState<Record<string, string>>({});

  async function send<Reply>(form: UseFormReturnType<Values>, save: (seen?: Seen | null) => Promise<Reply>) {
    try {
      const saved = await save(seen.current);
      // An edit answers with its record, which a form that stays open goes on from.
      if (seen.current) seen.current = { ...seen.current, ...saved };
      setMarks({});
      return saved;
    } catch (error) {
      if (!edits || !(error instanceof ApiError) || error.current === undefined) throw error;
      if (error.current === null) {
        seen.current = null;
        throw new ClashError('removed');
      }

      const kind = seen.current ? 'edited' : 'added';
      const before = seen.current ? edits.toValues(seen.current) : form.getInitialValues();
      // The server sends the fields that its route edits, in the record's own shape.
      seen.current = { ...seen.current, ...error.current } as Seen;
      const latest = edits.toValues(seen.current);
      const { values, theirs } = joinChanges(before, form.getValues(), latest);
      form.setValues(values);
      form.resetDirty(latest);
      // They changed nothing that this form shows, or just what the user typed.
      if (theirs.length === 0) return send(form, save);
      setMarks(Object.fromEntries(theirs.map((change) => [change.path, markText(kind, change, edits.valueText)])));
      throw new ClashError(kind);
    }
  }

  return { send, marks, seen: () => seen.current };
}

function markText(kind: 'edited' | 'added', { path, value, isContested }: TheirChange, valueText?: ValueText) {
  if (!isContested || typeof value !== 'string') return t(`shell.clash.${kind}.field`);
  if (value === '') return t('shell.clash.fieldCleared');
  return t(`shell.clash.${kind}.fieldWith`, { theirs: valueText?.(path, value) ?? value });
}
