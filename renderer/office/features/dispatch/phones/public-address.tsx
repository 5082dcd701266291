import { Alert, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { SettingsRecord } from '#shared/schemas/platform/settings.ts';
import { parseUrl } from '#shared/values/parse-url.ts';
import { api } from '#common/api.ts';
import { SaveButton } from '#office/components/forms/save-buttons.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSettings, useSettingsForm } from '#office/features/platform/settings/index.ts';
import { useSession } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { editing } from '#office/lib/use-clashes.ts';

const accesses = ['open', 'paired'] as const;

export function PublicAddress({ tunnelPort }: { tunnelPort: number | null }) {
  const { t } = useTranslation();
  const settings = useSettings();
  const road = useQuery({ queryKey: ['phones', 'road'], queryFn: () => api.get('/api/road') });
  // The guided set-up then owns both settings.
  if (road.data?.holdsAddress) return null;
  return (
    <Section title={t('phones.public.title')} description={t('phones.public.hint')}>
      <QueryState query={settings}>{(saved) => <AddressForm settings={saved} tunnelPort={tunnelPort} />}</QueryState>
    </Section>
  );
}

function AddressForm({ settings, tunnelPort }: { settings: SettingsRecord; tunnelPort: number | null }) {
  const { t } = useTranslation();
  const { user } = useSession();
  const { publicUrl, publicAccess } = settings;
  const form = useSettingsForm({
    ...editing({ publicUrl, publicAccess }, (saved) => ({ ...saved, publicUrl: saved.publicUrl ?? '' })),
    toBody: (values) => values,
  });
  const isClosing = publicUrl !== null && publicAccess === 'open' && form.values.publicAccess === 'paired';

  // An admin who does this from the road would shut themselves out.
  const pairThenSave = useAction({
    async run() {
      const { code } = await api.post('/api/pairing/codes', { body: { userId: user.id } });
      await api.post('/api/pairing', { body: { code } });
    },
    onSuccess: () => form.submit(),
    failure: t('settings.saveFailed'),
  });

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isClosing && location.origin === parseUrl(publicUrl)?.origin) pairThenSave.mutate();
    else form.submit();
  }

  return (
    <form {...form.formProps} onSubmit={submit}>
      <Stack gap="sm">
        <TextInput
          label={t('phones.public.label')}
          placeholder="https://office-pc.example.ts.net"
          {...form.getInputProps('publicUrl')}
        />
        {form.values.publicUrl !== '' && (
          <Radio.Group label={t('phones.public.access')} {...form.getInputProps('publicAccess')}>
            <Stack gap="xs" mt={6}>
              {accesses.map((access) => (
                <Radio
                  key={access}
                  value={access}
                  label={t(`phones.public.${access}.name`)}
                  description={t(`phones.public.${access}.hint`)}
                />
              ))}
            </Stack>
          </Radio.Group>
        )}
        {isClosing && <Alert color="yellow">{t('phones.public.closing')}</Alert>}
        {tunnelPort !== null && <Text>{t('phones.public.port', { port: tunnelPort })}</Text>}
        {publicUrl && tunnelPort === null && <Alert color="red">{t('phones.public.portClosed')}</Alert>}
        <SaveButton form={form} />
      </Stack>
    </form>
  );
}
