import type { UseFormReturnType } from '@mantine/form';
import { t } from 'i18next';
import { useRef, useState } from 'react';
import { ApiError } from '#common/api-error.ts';
import { joinChanges, type TheirChange } from './join-changes.ts';

export type Edits<Values, Seen> = {
  record: Seen | null;
  toValues: (record: Seen | null) => Values;
  /** In words, for a field whose value is a code. */
  valueText?: (field: string, value: string) => string;
};

/**
 * Spread it into the options of `useApiForm`, and pass `request` on to the call. The server then refuses the save
 * if someone else has changed `record`, or has added it where it is null. Their changes join the form and are marked.
 */
export function editing<Seen extends object | null, Values>(
  record: Seen,
  toValues: (record: Seen) => Values,
  valueText?: Edits<Values, Seen>['valueText'],
) {
  // Only a form that can start from null is ever given null.
  const edits = { record, toValues, valueText } as Edits<Values, NonNullable<Seen>>;
  return { initialValues: toValues(record), edits };
}

export class ClashError extends Error {
  readonly notice: { title: string; message: string };

  constructor(title: string, message: string) {
    super(title);
    this.notice = { title, message };
  }
}

/** The part of `useApiForm` that keeps track of what the user has seen. */
export function useClashes<Values extends Record<string, unknown>, Seen extends object>(edits?: Edits<Values, Seen>) {
  // Live updates must not move this: it is what the form was filled from.
  const seen = useRef(edits?.record);
  const [marks, setMarks] = useState<TheirChange[]>([]);

  async function send<Reply>(form: UseFormReturnType<Values>, save: (seen?: Seen | null) => Promise<Reply>) {
    try {
      const saved = await save(seen.current);
      // An edit answers with its record, which a form that stays open goes on from.
      if (seen.current) seen.current = { ...seen.current, ...saved };
      setMarks([]);
      return saved;
    } catch (error) {
      if (!edits || !(error instanceof ApiError) || error.current === undefined) throw error;
      if (error.current === null) {
        seen.current = null;
        throw new ClashError(t('shell.clash.removedTitle'), t('shell.clash.removedHint'));
      }

      const title = t(seen.current ? 'shell.clash.title' : 'shell.clash.addedTitle');
      const before = seen.current ? edits.toValues(seen.current) : form.getInitialValues();
      // The server sends the fields that its route edits, in the record's own shape.
      seen.current = { ...seen.current, ...error.current } as Seen;
      const latest = edits.toValues(seen.current);
      const { values, theirs } = joinChanges(before, form.getValues(), latest);
      form.setValues(values);
      form.resetDirty(latest);
      // They changed nothing that this form shows, or just what the user typed.
      if (theirs.length === 0) return send(form, save);
      setMarks(theirs);
      throw new ClashError(title, t('shell.clash.hint'));
    }
  }

  function markOf(field: string) {
    const change = marks.find(({ path }) => path === field);
    if (!change) return undefined;
    const { value, isContested } = change;
    if (!isContested || typeof value !== 'string') return { error: t('shell.clash.field') };
    if (value === '') return { error: t('shell.clash.fieldCleared') };
    return { error: t('shell.clash.fieldTo', { theirs: edits?.valueText?.(field, value) ?? value }) };
  }

  return { send, markOf };
}
