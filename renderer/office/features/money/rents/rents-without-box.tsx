import { Anchor } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { customerPath } from '#office/lib/customer-path.ts';
import { EndOffers } from './end-offers.tsx';
import { useRentsWithoutBox } from './queries.ts';
import { priceText, rentName } from './rent-words.ts';

const SHOWN = 3;

/** For the clerk who approves a pickup without opening it. The next ones show as these are ended. */
export default function RentsWithoutBox() {
  const { t } = useTranslation();
  const rents = useRentsWithoutBox().filter(({ boxLeft }) => boxLeft);
  return (
    <EndOffers
      title={t('rents.withoutBox', { count: rents.length })}
      rents={rents.slice(0, SHOWN)}
      text={(rent) => (
        <>
          <Anchor component={Link} to={customerPath(rent.customerId)} c="inherit" underline="always" inherit>
            {rent.customerName}
          </Anchor>
          : {rentName(t, rent)}, {priceText(t, rent)}
        </>
      )}
    />
  );
}
