import { Checkbox, NativeSelect, Stack } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useTaxes } from '#office/features/records/taxes/index.ts';

// A form holds `taxIds` as text, so that it is compared and joined like any other field.
const BY_ZIP = 'zip';
export const taxChoiceOf = (taxIds: number[] | null) => taxIds?.join() ?? BY_ZIP;
export const taxIdsOf = (choice: string) => (choice === BY_ZIP ? null : choice.split(',').filter(Boolean).map(Number));

type SiteTaxFieldsProps = { value?: string; onChange: (choice: string) => void; error?: string };

/** Shows nothing in a company that has no tax. */
export function SiteTaxFields({ value = BY_ZIP, onChange, error }: SiteTaxFieldsProps) {
  const { t } = useTranslation();
  const taxes = useTaxes().data ?? [];
  const [first] = taxes;
  if (!first) return null;

  const chosen = taxIdsOf(value);
  const hasChosen = chosen !== null && chosen.length > 0;
  return (
    <>
      <NativeSelect
        label={t('customers.sites.tax')}
        data={[
          { value: BY_ZIP, label: t('customers.sites.taxByZip') },
          {
            value: hasChosen ? value : String(first.id),
            label:
              taxes.length > 1 ? t('customers.sites.taxChosen') : t('customers.sites.taxAlways', { name: first.name }),
          },
          { value: '', label: t('customers.sites.untaxed') },
        ]}
        value={value}
        error={error}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
      {hasChosen && taxes.length > 1 && (
        <Checkbox.Group
          aria-label={t('customers.sites.taxChosen')}
          value={chosen.map(String)}
          onChange={(ids) => onChange(taxChoiceOf(ids.map(Number).toSorted((one, other) => one - other)))}
        >
          <Stack gap="xs">
            {taxes.map(({ id, name }) => (
              <Checkbox key={id} value={String(id)} label={name} />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
    </>
  );
}
