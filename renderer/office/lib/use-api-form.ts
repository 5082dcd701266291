import { useForm, type FormErrors } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { t } from 'i18next';
import { useRef, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { ZodType } from 'zod';
import { fieldProblems } from '#shared/validation.ts';
import { ApiError } from '#common/api-error.ts';
import { newIdempotencyKey, type RequestOptions } from '#common/api.ts';
import { toast, type Toast } from './toast.tsx';
import { announceSuccess, type ActionOutcome } from './use-action.ts';
import { ClashError, useClashes, type Edits } from './use-clashes.ts';

type ApiFormOptions<Values, Reply, Body, Seen> = {
  initialValues: Values;
  /** From `editing`. */
  edits?: Edits<Values, Seen>;
  /** The schema that the server checks the body with. */
  schema?: ZodType;
  /** Turns the form's values into the request's body, where the two differ. `saved` are those before any typing. */
  toBody?: (values: Values, saved: Values) => Body;
  /** Checks beyond the schema, as `{ field: message }`. */
  validate?: (values: Values) => FormErrors;
  /** `body` is as typed, not the schema's output: the server does its own parsing. */
  send: (
    body: NoInfer<Body>,
    request: RequestOptions & { seen?: NoInfer<Seen> | null },
    values: Values,
  ) => Promise<Reply>;
  /** Shown beside the marked fields when the form is refused before sending. */
  invalid?: (errors: FormErrors, values: Values) => Toast | undefined;
  /** Return true when the error is dealt with, to leave out the toast. */
  onError?: (error: Error) => boolean;
} & ActionOutcome<Reply>;

export function useApiForm<Values extends Record<string, unknown>, Reply, Body = Values, Seen extends object = never>(
  options: ApiFormOptions<Values, Reply, Body, Seen>,
) {
  const { t } = useTranslation();
  const clashes = useClashes(options.edits);
  const form = useForm<Values>({
    initialValues: options.initialValues,
    // A mark stays while its field is retyped, so that the other person's words can be copied from it.
    enhanceGetInputProps: ({ field, form: { errors } }) =>
      clashes.marks[field] ? { error: errors[field] ?? clashes.marks[field] } : undefined,
  });
  const element = useRef<HTMLFormElement>(null);
  // A ref, because the second click of a double click comes before the next render.
  const isSending = useRef(false);
  const lastAttempt = useRef<{ typed: string; idempotencyKey: string }>(null);
  // With no `toBody`, `Body` is `Values`.
  const toBody = (values: Values) =>
    options.toBody ? options.toBody(values, form.getInitialValues()) : (values as Values & Body);

  function showProblems(problems: FormErrors) {
    form.setErrors(problems);
    requestAnimationFrame(() => element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus());
  }

  function showClash(notice: Toast) {
    // A dialog has room for the notice above its fields.
    if (!element.current?.closest('[role="dialog"]')) toast.warning(notice);
  }

  const mutation = useMutation({
    mutationFn: (values: Values) => {
      // Trying again after a lost reply reuses the key, so the record is not made twice.
      const typed = JSON.stringify(values);
      if (lastAttempt.current?.typed !== typed) lastAttempt.current = { typed, idempotencyKey: newIdempotencyKey() };
      const { idempotencyKey } = lastAttempt.current;
      return clashes.send(form, (seen) => options.send(toBody(values), { idempotencyKey, seen }, values));
    },
    onSuccess: (reply, values) => {
      lastAttempt.current = null;
      form.resetDirty(values);
      announceSuccess(options, reply);
    },
    onError: (error) => {
      if (error instanceof ClashError) return showClash(error.notice);
      if (options.onError?.(error)) return;
      if (error instanceof ApiError) showProblems(error.fields);
      toast.failure(options.failure, error);
    },
    onSettled: () => {
      isSending.current = false;
    },
  });

  function submit(event?: SyntheticEvent) {
    event?.preventDefault();
    // React passes events up through portals, so a dialog's form would also submit the one under it.
    event?.stopPropagation();
    if (isSending.current) return;

    const values = form.getValues();
    const schemaError = options.schema?.safeParse(toBody(values)).error;
    const problems = Object.fromEntries(
      Object.entries({ ...(schemaError && fieldProblems(schemaError, t)), ...options.validate?.(values) }).filter(
        ([, problem]) => Boolean(problem),
      ),
    );
    showProblems(problems);
    if (Object.keys(problems).length > 0) {
      const notice = options.invalid?.(problems, values);
      if (notice) toast.error(notice);
      return;
    }
    isSending.current = true;
    mutation.mutate(values);
  }

  return {
    ...form,
    submit,
    isPending: mutation.isPending,
    /** The record as this form has shown it, for a removal from inside the form. */
    seen: clashes.seen,
    clash: mutation.error instanceof ClashError ? mutation.error.notice : undefined,
    /** Spread on the `<form>`. The browser's own checks are off: they speak its language, not ours. */
    formProps: { ref: element, onSubmit: submit, noValidate: true },
  };
}

export type ApiForm<Values extends Record<string, unknown>> = ReturnType<
  typeof useApiForm<Values, unknown, Values, object>
>;

/** Only what the user changed, so that what they left alone is neither checked again nor written over. */
export function changedValues<Values extends Record<string, unknown>>(before: NoInfer<Values>, after: Values) {
  const changed: Partial<Values> = {};
  for (const name in after) if (after[name] !== before[name]) changed[name] = after[name];
  return changed;
}

/** A form's `invalid` option: a toast when something required was left blank. */
export function missingFieldsToast(problems: FormErrors) {
  const isAnyMissing = Object.values(problems).includes(t('validation.required'));
  return isAnyMissing ? { title: t('common.missingFields'), message: t('common.fillRequired') } : undefined;
}
