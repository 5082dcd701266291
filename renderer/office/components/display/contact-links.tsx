import { Anchor } from '@mantine/core';
import { emailAddresses } from '#shared/values/email.ts';
import { callUrl, formatPhone } from '#shared/values/phone.ts';

export function PhoneLink({ phone }: { phone: string }) {
  return (
    <Anchor inherit href={callUrl(phone)}>
      {formatPhone(phone)}
    </Anchor>
  );
}

export function EmailLink({ email }: { email: string }) {
  const recipients = emailAddresses(email).map((address) => encodeURIComponent(address).replace('%40', '@'));
  return (
    <Anchor inherit href={`mailto:${recipients.join(',')}`}>
      {email}
    </Anchor>
  );
}
