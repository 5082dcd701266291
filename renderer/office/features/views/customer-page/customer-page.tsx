import { Alert, Stack } from '@mantine/core';
import { IconPinned } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { ApiError } from '#common/api-error.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import { HoldNotice } from '#office/features/money/holds/index.ts';
import { SiteList, useCustomer, usualSiteOf } from '#office/features/records/customers/index.ts';
import { NewJobDialog } from '#office/features/work/jobs/index.ts';
import { useCan } from '#office/lib/session.ts';
import { AccountSection } from './account-section.tsx';
import { BalanceCards } from './balance-cards.tsx';
import { BillingSection } from './billing-section.tsx';
import { bookingAt, type Booking } from './booking.ts';
import { BoxesSection } from './boxes-section.tsx';
import { CallsSection } from './calls-section.tsx';
import { ContactsSection } from './contacts-section.tsx';
import { CustomerFrame } from './customer-frame.tsx';
import classes from './customer-page.module.css';
import { GoneCustomer } from './gone-customer.tsx';
import { JobsSection } from './jobs-section.tsx';
import { NotesSection } from './notes-section.tsx';

export default function CustomerPage() {
  const id = Number(useParams().id);
  const query = useCustomer(id);
  const isGone = query.error instanceof ApiError && [400, 404].includes(query.error.status);

  return (
    <>
      {isGone && <GoneCustomer id={id} />}
      {/* Only hidden, so that a dialog keeps its typing when another desk deletes or merges the customer. */}
      <Stack display={isGone ? 'none' : undefined}>
        <QueryState query={query}>{(customer) => <Account key={customer.id} customer={customer} />}</QueryState>
      </Stack>
    </>
  );
}

function Account({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const [booking, setBooking] = useState<Booking>();
  const can = useCan();
  const book = can('dispatch.write') ? setBooking : undefined;
  const { isInUse } = useBooks();
  const showsBooks = isInUse && can('billing.manage');

  async function bookAtUsualSite() {
    // With the server out of reach, the form still opens and takes what the caller says.
    const site = await usualSiteOf(customer.id).catch(() => undefined);
    setBooking(site ? bookingAt(site) : {});
  }

  return (
    <CustomerFrame customer={customer} onBook={book && bookAtUsualSite}>
      <HoldNotice customer={customer} />
      {customer.alert && (
        <Alert
          role="note"
          color="yellow"
          icon={<IconPinned />}
          py="xs"
          styles={{ message: { fontWeight: 600, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } }}
        >
          {customer.alert}
        </Alert>
      )}
      {customer.incomplete && (
        <Alert role="note" color="yellow" py="xs">
          {t('customers.incompleteHint')}
        </Alert>
      )}
      {isInUse && <BalanceCards customerId={customer.id} />}
      <div className={classes.columns}>
        <Stack>
          <BoxesSection customerId={customer.id} onBook={book} />
          <JobsSection customerId={customer.id} />
          {showsBooks && <AccountSection customer={customer} />}
        </Stack>
        <Stack className={classes.side}>
          <ContactsSection customerId={customer.id} />
          <BillingSection customer={customer} />
          {showsBooks && <CallsSection customer={customer} />}
          <NotesSection customer={customer} />
        </Stack>
        <Stack>
          <SiteList customerId={customer.id} frame={Section} onBook={book && ((site) => book(bookingAt(site)))} />
          <Slot name="customer.details" customer={customer} />
        </Stack>
      </div>
      {booking && (
        <NewJobDialog
          initial={{ customerId: customer.id, customerName: customer.name, ...booking }}
          onClose={() => setBooking(undefined)}
        />
      )}
    </CustomerFrame>
  );
}
