import { Checkbox, TextInput, type TextInputProps } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '#common/api-error.ts';

/** Miles that the server found not to fit. The user may vouch for those, and for no others that they type next. */
export function useMisfit() {
  const [misfit, setMisfit] = useState<{ typed: string; problem: string; isConfirmed: boolean }>();
  const about = (typed: string) => (misfit?.typed === typed ? misfit : undefined);
  return {
    about,
    confirm: (isConfirmed: boolean) => setMisfit(misfit && { ...misfit, isConfirmed }),
    /** For a form's `onError`. */
    notice(error: Error, typed: string) {
      const problem = error instanceof ApiError && error.status === 409 && error.fields.miles;
      if (problem) setMisfit({ typed, problem, isConfirmed: false });
      return Boolean(problem);
    },
  };
}

type MilesFieldProps = TextInputProps & { misfit: ReturnType<typeof useMisfit> };

export function MilesField({ misfit, ...input }: MilesFieldProps) {
  const { t } = useTranslation();
  const found = misfit.about(String(input.value));
  return (
    <>
      <TextInput
        label={t('trucks.odometer.field')}
        inputMode="numeric"
        {...input}
        error={found?.problem ?? input.error}
      />
      {found && (
        <Checkbox
          label={t('trucks.odometer.vouch')}
          checked={found.isConfirmed}
          onChange={(event) => misfit.confirm(event.currentTarget.checked)}
        />
      )}
    </>
  );
}
