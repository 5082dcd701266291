import { Alert, Stack, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { PhoneConnection } from '#shared/schemas/dispatch/phones.ts';
import { SaveButton } from '#office/components/forms/save-button.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSettingsForm } from '#office/features/platform/settings/index.ts';

export function PublicAddress({ connection: { publicUrl, tunnelPort } }: { connection: PhoneConnection }) {
  const { t } = useTranslation();
  const form = useSettingsForm({ initialValues: { publicUrl: publicUrl ?? '' }, toBody: (values) => values });

  return (
    <Section title={t('phones.public.title')} description={t('phones.public.hint')}>
      <form {...form.formProps}>
        <Stack gap="sm">
          <TextInput
            label={t('phones.public.label')}
            placeholder="https://office-pc.example.ts.net"
            {...form.getInputProps('publicUrl')}
          />
          {tunnelPort !== null && <Text>{t('phones.public.port', { port: tunnelPort })}</Text>}
          {publicUrl && tunnelPort === null && <Alert color="red">{t('phones.public.portClosed')}</Alert>}
          <SaveButton form={form} />
        </Stack>
      </form>
    </Section>
  );
}
