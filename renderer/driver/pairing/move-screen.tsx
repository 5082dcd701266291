import { IconCircleCheck, IconDownload } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isOpen } from '#shared/values/job-kinds.ts';
import { platform } from '../device/installation.ts';
import { readDraft } from '../inspection/draft.ts';
import { listEntries } from '../outbox/entries.ts';
import { isUnsent } from '../outbox/records.ts';
import { draftKeyOf } from '../outbox/yard-dumps.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { putOffMove } from '../state/pairing.ts';
import { database, phone } from '../state/phone.ts';
import { saveRescueFile } from '../state/rescue.ts';
import { closeScreen } from '../state/route.ts';
import { syncNow } from '../state/syncing.ts';
import { hasTyping } from '../state/typing.ts';
import { readWalk } from '../yard-count/walk.ts';

/** Every driver's, since all of it goes with the icon. Undefined while that is not known. */
function useUnsentCount() {
  const [count, setCount] = useState<number>();
  useEffect(() => {
    const recount = () =>
      void listEntries(database).then(
        (entries) => setCount(entries.filter(isUnsent).length),
        () => setCount(undefined),
      );
    recount();
    return phone.subscribe(recount);
  }, []);
  return count;
}

/** To a phone, two addresses are two apps. This one, on the yard's address, hands over to the public one. */
export function MoveScreen({ origin }: { origin: string }) {
  const { t } = useTranslation();
  const { stops, yardLoads } = phone.useState();
  const unsentCount = useUnsentCount();
  const [hasFile, setHasFile] = useState(false);
  const typedOn = [
    ...stops.filter((stop) => isOpen(stop) && hasTyping(stop.uuid)),
    ...yardLoads.filter((load) => hasTyping(draftKeyOf(load))),
  ];
  const isCounting = readWalk() !== null;
  const isReporting = readDraft().defects.length > 0;
  const isEmpty = unsentCount === 0 && typedOn.length === 0 && !isCounting && !isReporting;

  useEffect(() => void syncNow(), []);

  function putOff() {
    putOffMove();
    closeScreen();
  }

  const footer = (
    <button type="button" className="button" onClick={putOff}>
      {t('pairing.move.later')}
    </button>
  );
  return (
    <Sheet title={t('pairing.move.title')} footer={footer}>
      {isEmpty && (
        <p className="notice" data-tone="success">
          <IconCircleCheck />
          <strong>{t('pairing.move.empty')}</strong>
        </p>
      )}
      {!isEmpty && unsentCount !== undefined && (
        <>
          <div className="notice" data-tone="warning">
            <span>
              <strong>{t('pairing.move.keep')}</strong>
              {unsentCount > 0 && <small>{t('pairing.move.unsent', { count: unsentCount })}</small>}
              {typedOn.map(({ id }) => (
                <small key={id}>{t('pairing.move.typed', { id })}</small>
              ))}
              {isCounting && <small>{t('driverBoxes.count.underWay')}</small>}
              {isReporting && <small>{t('driverInspection.day.unfinished')}</small>}
            </span>
          </div>
          {unsentCount > 0 && <ActionButton onPress={syncNow}>{t('driver.sync.now')}</ActionButton>}
          <p className="muted">{t('pairing.move.orFile')}</p>
          <ActionButton className="button" onPress={async () => setHasFile(await saveRescueFile())}>
            <IconDownload />
            {t('driver.rescue.save')}
          </ActionButton>
        </>
      )}
      {(isEmpty || hasFile) && (
        <ol className="steps">
          <li>
            {t('pairing.move.steps.open')}{' '}
            <a href={`${origin}/mobile`} target="_blank" rel="noreferrer">
              {origin}
            </a>
          </li>
          <li>{t(`driver.install.${platform}`)}</li>
          <li>{t('pairing.move.steps.pair')}</li>
          {!isEmpty && <li>{t('pairing.move.steps.load')}</li>}
          <li>{t(isEmpty ? 'pairing.move.steps.remove' : 'pairing.move.steps.removeOnceLoaded')}</li>
        </ol>
      )}
    </Sheet>
  );
}
