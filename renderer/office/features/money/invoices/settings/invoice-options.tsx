import { Alert, Anchor, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { LostInvoices } from '#shared/schemas/money/invoices.ts';
import type { SettingsRecord } from '#shared/schemas/platform/settings.ts';
import { isBlank } from '#shared/values/blank.ts';
import { SaveButton } from '#office/components/forms/save-buttons.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSettingsForm } from '#office/features/platform/settings/index.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { useToday } from '#office/lib/use-format.ts';

const toValues = ({ invoicing }: SettingsRecord, isFixed: boolean) => ({
  invoicing: {
    // Once fixed it moves with each invoice, which is no one's edit to clash with.
    nextNumber: isFixed ? '' : String(invoicing.nextNumber),
    termsDays: String(invoicing.termsDays),
    remitTo: invoicing.remitTo,
    note: invoicing.note,
    holdAfterDays: String(invoicing.holdAfterDays ?? ''),
    lockedThrough: invoicing.lockedThrough ?? '',
  },
});

export function InvoiceOptions({ saved, numbering }: { saved: SettingsRecord; numbering: LostInvoices }) {
  const { t } = useTranslation();
  const today = useToday();
  const isFixed = numbering.hasBegun;
  const form = useSettingsForm({
    ...editing(saved, (settings) => toValues(settings, isFixed)),
    toBody: ({ invoicing }) => ({
      invoicing: { ...invoicing, nextNumber: isFixed ? undefined : invoicing.nextNumber },
    }),
    // A slip of the year would date every new invoice in the future, and an invoice cannot be changed.
    validate: ({ invoicing: { lockedThrough } }) => ({
      'invoicing.lockedThrough':
        lockedThrough >= today && lockedThrough !== saved.invoicing.lockedThrough && t('invoices.options.lockInPast'),
    }),
  });
  const field = (name: keyof ReturnType<typeof toValues>['invoicing']) => ({
    label: t(`invoices.options.${name}`),
    description: t(`invoices.options.${name}Hint`),
    inputWrapperOrder: ['label', 'input', 'description', 'error'] satisfies TextInput.Props['inputWrapperOrder'],
    ...form.getInputProps(`invoicing.${name}`),
  });

  return (
    <Section title={t('invoices.options.title')} description={t('invoices.options.hint')}>
      <form {...form.formProps}>
        <Stack gap="sm">
          {isBlank(saved.company.address) && isBlank(form.values.invoicing.remitTo) && (
            <Alert color="yellow">
              {t('invoices.options.noAddress')}{' '}
              <Anchor component={Link} to="/settings/company" c="inherit" underline="always" inherit>
                {t('invoices.options.toCompany')}
              </Anchor>
            </Alert>
          )}
          <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
            <TextInput
              inputMode="numeric"
              {...field('nextNumber')}
              {...(isFixed && {
                readOnly: true,
                variant: 'filled',
                value: numbering.nextNumber,
                description: t('invoices.options.numberFixed'),
              })}
            />
            <TextInput inputMode="numeric" {...field('termsDays')} />
            <Textarea rows={3} placeholder={saved.company.address} {...field('remitTo')} />
            <Textarea rows={3} {...field('note')} />
            <TextInput inputMode="numeric" {...field('holdAfterDays')} />
            <TextInput type="date" max={today} {...field('lockedThrough')} />
          </SimpleGrid>
          <SaveButton form={form} />
        </Stack>
      </form>
    </Section>
  );
}
