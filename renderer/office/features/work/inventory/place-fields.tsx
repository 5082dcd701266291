import type { FormErrors } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import { AddressInput } from '#office/components/forms/address-input.tsx';
import { CustomerSelect } from './customer-select.tsx';
import { SiteSelect } from './site-select.tsx';

/** A blank `siteId` stands for an address that was typed. */
type Place = { customerId: string; siteId: string; address: string };
export const noPlace: Place = { customerId: '', siteId: '', address: '' };

type PlaceForm = { values: Place; errors: FormErrors; setFieldValue: (field: keyof Place, value: string) => void };

/** Where a box stands: a customer, and one of their sites or a new address. */
export function PlaceFields({ form }: { form: PlaceForm }) {
  const { t } = useTranslation();
  const { customerId, siteId, address } = form.values;

  function placeAt(newAddress: string, newSiteId = '') {
    form.setFieldValue('address', newAddress);
    form.setFieldValue('siteId', newSiteId);
  }

  function chooseCustomer(id: string) {
    form.setFieldValue('customerId', id);
    if (siteId) placeAt('');
  }

  return (
    <>
      <CustomerSelect error={form.errors.customerId} onChange={chooseCustomer} />
      {customerId && (
        <SiteSelect
          customerId={Number(customerId)}
          value={{ siteId, address }}
          onChange={(site) => placeAt(site?.address ?? '', String(site?.id ?? ''))}
        />
      )}
      <AddressInput
        label={t('inventory.address')}
        required
        value={address}
        error={form.errors.address}
        onChange={(typed) => placeAt(typed)}
      />
    </>
  );
}
