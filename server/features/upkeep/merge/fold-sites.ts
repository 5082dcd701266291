import { eq, or } from 'drizzle-orm';
import { pointOf } from '#shared/values/coordinates.ts';
import { formatPhone } from '#shared/values/phone.ts';
import type { Context } from '#server/context.ts';
import { sites, type SiteRow } from '#server/db/schema/customers.ts';
import { keepDaysOfSites } from '#server/features/money/rents/index.ts';

/** Hides a site behind its twin, which takes over its details. The rows that name it are the caller's to move. */
export function foldSite({ db, now }: Context, site: SiteRow, twin: SiteRow) {
  keepDaysOfSites(db, [site, twin]);
  const kept = { ...twin, ...joinedDetails(twin, site), ...(pointOf(twin) ?? pointOf(site)) };
  db.update(sites).set(kept).where(eq(sites.id, twin.id)).run();
  db.update(sites).set({ deletedAt: now.toISOString(), isDefault: false }).where(eq(sites.id, site.id)).run();
  const withEarlierTwins = or(eq(sites.id, site.id), eq(sites.mergedIntoId, site.id));
  db.update(sites).set({ mergedIntoId: twin.id }).where(withEarlierTwins).run();
  return kept;
}

const contactOf = ({ contactName, contactPhone }: SiteRow) =>
  [contactName, contactPhone && formatPhone(contactPhone)].filter((part) => part !== null);

/** Nothing is dropped: a name or contact for which the twin has no room goes into the notes. */
function joinedDetails(twin: SiteRow, site: SiteRow) {
  const includes = (whole: SiteRow, part: SiteRow) => contactOf(part).every((each) => contactOf(whole).includes(each));
  // A contact moves whole, so that one person's name never gets another's phone.
  const contact = includes(site, twin) ? site : twin;
  const otherContact = includes(contact, site) ? null : contactOf(site).join(' ');
  const siteName = twin.siteName ?? site.siteName;
  const otherName = siteName === site.siteName ? null : site.siteName;

  const added = [site.notes, otherName, otherContact].filter((text) => text && !twin.notes?.split('\n').includes(text));
  return {
    siteName,
    contactName: contact.contactName,
    contactPhone: contact.contactPhone,
    notes: [...new Set([twin.notes, ...added])].filter(Boolean).join('\n') || null,
  };
}
