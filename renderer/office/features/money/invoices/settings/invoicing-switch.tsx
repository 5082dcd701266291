import { Anchor, Button, List, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { SettingsRecord } from '#shared/schemas/platform/settings.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';

const effects = ['account', 'paid', 'queue', 'history', 'quickBooks'] as const;

export function InvoicingSwitch({ saved }: { saved: SettingsRecord }) {
  const { t } = useTranslation();
  const { enabled: isOn } = saved.invoicing;
  const change = useAction({
    // Nothing is typed here, so there is no earlier reading to have `seen`.
    run: (enabled: boolean) => api.patch('/api/settings', { body: { invoicing: { enabled } } }),
    refresh: ['settings'],
    success: ({ invoicing }) => ({ title: t(invoicing.enabled ? 'invoices.switch.on' : 'invoices.switch.off') }),
    failure: t('settings.saveFailed'),
  });

  async function switchOff() {
    const question = { title: t('invoices.switch.offTitle'), message: t('invoices.switch.offEffect') };
    if (await confirm({ ...question, confirmLabel: t('invoices.switch.turnOff') })) change.mutate(false);
  }

  if (isOn) {
    return (
      <Section
        title={t('invoices.switch.on')}
        description={t('invoices.switch.onHint')}
        actions={
          <Button variant="default" loading={change.isPending} onClick={() => void switchOff()}>
            {t('invoices.switch.turnOff')}
          </Button>
        }
      >
        <Anchor component={Link} to="/settings/import?import=invoices" w="fit-content">
          {t('invoices.switch.import')}
        </Anchor>
      </Section>
    );
  }

  return (
    <Section title={t('invoices.switch.off')} description={t('invoices.switch.offHint')}>
      <Text fw={600}>{t('invoices.switch.whatChanges')}</Text>
      <List size="sm" spacing={6}>
        {effects.map((effect) => (
          <List.Item key={effect}>{t(`invoices.switch.effects.${effect}`)}</List.Item>
        ))}
      </List>
      <Text c="dimmed">{t('invoices.switch.reversible')}</Text>
      <Button w="fit-content" loading={change.isPending} onClick={() => change.mutate(true)}>
        {t('invoices.switch.turnOn')}
      </Button>
    </Section>
  );
}
