import { useTranslation } from 'react-i18next';
import type { Site } from '#shared/schemas/records/customers.ts';
import { useTaxes } from '#office/features/records/taxes/index.ts';

/** Gives a site's PO and its own choice of taxes in words, or null for what it does not have. */
export function useSiteFacts() {
  const { t } = useTranslation();
  const taxes = useTaxes().data ?? [];

  return ({ poNumber, taxIds }: Pick<Site, 'poNumber' | 'taxIds'>) => {
    const names = taxes.filter(({ id }) => taxIds?.includes(id)).map(({ name }) => name);
    const chosen =
      names.length > 0 ? t('customers.sites.taxed', { names: names.join(', ') }) : t('customers.sites.untaxed');
    return {
      po: poNumber && t('customers.sites.po', { poNumber }),
      tax: taxIds && taxes.length > 0 ? chosen : null,
    };
  };
}
