import { Alert, Button, Group, PasswordInput, Stack, type PasswordInputProps } from '@mantine/core';
import { IconAlertCircle, IconCircleCheck, IconPlugConnected } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ConnectionTest } from '#shared/schemas/platform/settings.ts';
import { errorMessage } from '#office/lib/error-message.ts';

/** `detail` is what a working connection has to tell. */
type TestResult = ConnectionTest & { detail?: string };

/** The server tests what is saved, so "Test connection" saves first. Call `afterSaving` when the form succeeds. */
export function useConnectionTest(run: () => Promise<TestResult>) {
  const isAskedFor = useRef(false);
  const test = useMutation({ mutationFn: run });
  const result: TestResult | undefined = test.error ? { success: false, error: errorMessage(test.error) } : test.data;
  return {
    isPending: test.isPending,
    result,
    beforeSaving(wantsTest: boolean) {
      isAskedFor.current = wantsTest;
      test.reset();
    },
    afterSaving() {
      if (isAskedFor.current) test.mutate();
    },
  };
}

type ConnectionFormProps = {
  form: { isPending: boolean; formProps: ComponentProps<'form'> };
  test: ReturnType<typeof useConnectionTest>;
  canTest: boolean;
  actions?: ReactNode;
  children: ReactNode;
};

export function ConnectionForm({ form, test, canTest, actions, children }: ConnectionFormProps) {
  const { t } = useTranslation();
  return (
    <form {...form.formProps}>
      <Stack gap="sm">
        {children}
        {canTest && test.result?.success && (
          <Alert color="green" icon={<IconCircleCheck />} title={t('tracking.connection.works')}>
            {test.result.detail}
          </Alert>
        )}
        {canTest && test.result?.success === false && (
          <Alert color="red" icon={<IconAlertCircle />} title={t('tracking.connection.failed')}>
            {test.result.error ?? t('tracking.unknownError')}
          </Alert>
        )}
        <Group gap="xs" justify="flex-end">
          {actions}
          <Button type="submit" loading={form.isPending} onClick={() => test.beforeSaving(false)}>
            {t('common.saveChanges')}
          </Button>
          <Button
            type="submit"
            variant="default"
            leftSection={<IconPlugConnected size={16} />}
            disabled={!canTest}
            loading={test.isPending}
            onClick={() => test.beforeSaving(true)}
          >
            {t('tracking.connection.test')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

/** A saved secret is never sent back, so its field is empty, and leaving it so keeps the secret. */
export function SecretInput({ isSaved, ...props }: PasswordInputProps & { isSaved: boolean }) {
  const { t } = useTranslation();
  const placeholder = isSaved ? t('tracking.connection.secretSaved') : undefined;
  return <PasswordInput autoComplete="new-password" placeholder={placeholder} {...props} />;
}
