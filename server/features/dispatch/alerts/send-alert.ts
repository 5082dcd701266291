import { eq } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import { translator } from '#shared/i18n.ts';
import type { Alert } from '#shared/schemas/dispatch/alerts.ts';
import type { Settings } from '#shared/schemas/platform/settings.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { inTransaction } from '#server/db/connection.ts';
import { pushSubscriptions, type PushSubscriptionRow } from '#server/db/schema/alerts.ts';
import type { OutboundRow } from '#server/db/schema/outbound.ts';
import { readSettings } from '#server/db/settings.ts';
import { handOut, unseenChanges } from '#server/features/dispatch/stop-news/index.ts';
import { isPushService, sendPush } from '#server/integrations/web-push.ts';
import type { Sender, SendOutcome } from '#server/senders.ts';
import { systemContext, type Services } from '#server/services.ts';
import { alertPayload, lastRings, STALE_AFTER_MS, type AlertPayload } from './queue-alerts.ts';
import { pushKeys, subscriptionsOf } from './subscriptions.ts';

// A push holds 3,993 bytes, and JSON may take six for a character.
const MAX_LINES = 4;
const MAX_LINE_LENGTH = 150;

function shorten(line: string) {
  const characters = Array.from(line);
  return characters.length > MAX_LINE_LENGTH ? `${characters.slice(0, MAX_LINE_LENGTH - 1).join('')}…` : line;
}

/** Says the changes themselves, since an alert may reach a phone that cannot reach this PC. */
function describe(lines: string[], t: TFunction): Alert {
  const more = lines.length > MAX_LINES ? [t('alerts.push.more', { total: lines.length - MAX_LINES })] : [];
  return { title: t('alerts.push.title'), body: [...lines.slice(0, MAX_LINES).map(shorten), ...more].join('\n') };
}

/** Undefined when there is nothing to ring for: it was seen, undone or in the last alert. */
function compose(context: Context, { driverId, about }: AlertPayload, { language, told }: PushSubscriptionRow) {
  const t = translator(language);
  if (about === 'test') return { alert: { title: t('alerts.on.title'), body: t('alerts.push.test') }, told };

  const today = dayAt(context.now, context.timeZone);
  const changes = unseenChanges(context, driverId)
    .filter(({ day }) => day <= addDays(today, 1))
    .map((change) => ({ ...change, mark: `${change.jobId} ${change.changedAt}` }))
    .toSorted(
      (one, other) =>
        Number(one.day > today) - Number(other.day > today) || other.changedAt.localeCompare(one.changedAt),
    );
  if (changes.every(({ mark }) => told.includes(mark))) return undefined;

  handOut(context, driverId);
  const untoldFirst = changes.toSorted(
    (one, other) => Number(told.includes(one.mark)) - Number(told.includes(other.mark)),
  );
  const lines = untoldFirst.map(({ text }) => text(t));
  return { alert: describe(lines, t), told: changes.map(({ mark }) => mark) };
}

/** Push services want to know who is sending, and Apple's refuses anything local. */
function contactOf({ company, publicUrl }: Settings) {
  const website = URL.parse(`https://${company.website.replace(/^https?:\/\//i, '')}`);
  const host = [URL.parse(publicUrl ?? ''), website].find((url) =>
    /\.(?!local$|test$)[a-z]+$/.test(url?.hostname ?? ''),
  );
  return `https://${host?.hostname ?? 'example.com'}`;
}

async function send(services: Services, row: OutboundRow): Promise<SendOutcome> {
  const { db, live } = services;
  const payload = alertPayload.parse(row.payload);
  const keys = await pushKeys(db);
  const settings = readSettings(db);
  const context = systemContext(services);
  const subscription = subscriptionsOf(context, payload.driverId).find(
    (each) => each.sessionKey === payload.sessionKey,
  );
  if (!subscription || !settings.alerts.enabled || !isPushService(subscription.endpoint, settings.alerts.serviceUrl)) {
    return { status: 'expired' };
  }
  const composed = inTransaction(db, () => compose(context, payload, subscription));
  if (!composed) return { status: 'expired' };

  const outcome = await sendPush({
    subscription,
    sender: { ...keys, subject: contactOf(settings) },
    text: JSON.stringify(composed.alert),
    keepSeconds: STALE_AFTER_MS / 1000,
  });
  const isIt = eq(pushSubscriptions.endpoint, subscription.endpoint);
  if (outcome === 'gone') {
    db.delete(pushSubscriptions).where(isIt).run();
    live.publish(['phones']);
    return { status: 'failed', problem: 'outbound.push.gone' };
  }
  if (outcome.status === 'sent' && payload.about !== 'test') {
    lastRings(db).set(payload.sessionKey, context.now.getTime());
    db.update(pushSubscriptions).set({ told: composed.told }).where(isIt).run();
  }
  return outcome;
}

export const alertSender: Sender = { kind: 'alert', hasIdempotencyKeys: false, send };
