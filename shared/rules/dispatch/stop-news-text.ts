// A change in words: on the phone, on the board, in a push and in a text message.
import type { TFunction } from 'i18next';
import type { StopDetail, StopFacts, StopNews } from '../../schemas/dispatch/stop-news.ts';
import { sizePlaceholders } from '../../values/job-kinds.ts';
import { formatCents, fromAmount } from '../../values/money.ts';
import { formatPhone } from '../../values/phone.ts';
import { windowText } from '../../values/time-window-text.ts';
import { readableNotes } from '../work/job-notes.ts';

const MAX_VALUE_LENGTH = 90;

const listed = (...parts: (string | null | false | undefined)[]) => parts.filter(Boolean).join(', ');

function when({ scheduledDate, anyTime, timeWindow }: StopFacts, t: TFunction) {
  const at = new Date(`${scheduledDate}Z`);
  return listed(t(anyTime ? 'stopNews.day' : 'stopNews.dayAndTime', { at }), timeWindow && windowText(timeWindow, t));
}

function service({ type, dumpsterSize, pickupSize }: StopFacts, t: TFunction) {
  const size = dumpsterSize !== sizePlaceholders[type] && dumpsterSize;
  const takenAway = pickupSize && pickupSize !== dumpsterSize && t('stopNews.takeAway', { size: pickupSize });
  return listed(t(`common.jobTypes.${type}`), size, takenAway);
}

function payment({ paymentMethod, bookedCents, prepaid }: StopFacts, t: TFunction) {
  const dueCents = bookedCents === null ? null : bookedCents - (prepaid ? fromAmount(prepaid) : 0);
  if (!paymentMethod || (dueCents !== null && dueCents <= 0)) return t('stopNews.nothingToCollect');
  return listed(dueCents !== null && formatCents(dueCents), t(`common.paymentMethods.${paymentMethod}`));
}

type Told = Pick<StopNews, 'stop' | 'follows'>;

const values: Record<StopDetail, (news: Told, t: TFunction) => string | null> = {
  time: ({ stop }, t) => when(stop, t),
  order: ({ follows }, t) => (follows ? t('stopNews.after', { name: follows }) : t('stopNews.first')),
  address: ({ stop }) => stop.serviceAddress,
  service: ({ stop }, t) => service(stop, t),
  material: ({ stop }) => listed(stop.material, stop.loadMaterial),
  destination: ({ stop }) => stop.dropOffAddress,
  notes: ({ stop }, t) => listed(stop.driverNotes, readableNotes(stop.notes, t)),
  siteNotes: ({ stop }) => stop.siteNotes,
  contact: ({ stop }) => listed(stop.contactName, stop.contactPhone && formatPhone(stop.contactPhone)),
  payment: ({ stop }, t) => payment(stop, t),
};

/** `Time: Tue, Jan 5, 2:00 PM` */
export function detailText(detail: StopDetail, news: Told, t: TFunction) {
  const letters = Array.from(values[detail](news, t)?.replace(/\s+/g, ' ').trim() || t('stopNews.none'));
  const value = letters.slice(0, MAX_VALUE_LENGTH).join('') + (letters.length > MAX_VALUE_LENGTH ? '…' : '');
  return `${t(`stopNews.details.${detail}`)}: ${value}`;
}

export const stopName = ({ id, customerName }: Pick<StopFacts, 'id' | 'customerName'>) =>
  customerName ? `#${id} ${customerName}` : `#${id}`;

/** What happened to which stop, and then what the driver has to know of it. */
export function newsLines(news: StopNews, t: TFunction) {
  const { kind, stop, details } = news;
  const place = listed(stopName(stop), !(kind === 'changed' && details.includes('address')) && stop.serviceAddress);
  const lines = {
    new: [service(stop, t), when(stop, t)],
    changed: details.map((detail) => detailText(detail, news, t)),
    cancelled: [when(stop, t)],
    taken: [when(stop, t)],
  }[kind];
  return { title: `${t(`stopNews.kinds.${kind}`)}: ${place}`, lines };
}

/** One line that needs no app to make sense. */
export function newsText(news: StopNews, t: TFunction) {
  const { title, lines } = newsLines(news, t);
  return `${title}. ${lines.join('; ')}`;
}
