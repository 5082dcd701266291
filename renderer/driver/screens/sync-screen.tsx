import { useTranslation } from 'react-i18next';
import { changeEntry, removeEntries } from '../outbox/entries.ts';
import type { Entry } from '../outbox/records.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Problem } from '../parts/fields.tsx';
import { RescueButton } from '../parts/rescue-button.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { useSyncSummary } from '../parts/sync-bar.tsx';
import { useFormat } from '../parts/use-format.ts';
import { database, phone, showStoredWork } from '../state/phone.ts';
import { openScreen } from '../state/route.ts';
import { runRound } from '../state/syncing.ts';

export function SyncScreen() {
  const { t } = useTranslation();
  const { unsent, syncProblem } = phone.useState();
  const { tone, Icon, title, detail } = useSyncSummary();
  const parkedFirst = unsent.toSorted((first, second) => first.state.localeCompare(second.state));

  return (
    <Sheet
      title={t('driver.sync.title')}
      footer={<ActionButton onPress={runRound}>{t('driver.sync.now')}</ActionButton>}
    >
      <div className="notice" data-tone={tone}>
        <Icon />
        <span>
          <strong>{title}</strong>
          <small>{detail}</small>
        </span>
      </div>
      {syncProblem && <p>{syncProblem.message ?? t('driver.sync.outOfReachHint')}</p>}
      <button type="button" className="button" onClick={() => openScreen('phone')}>
        {t('driver.check.title')}
      </button>
      {unsent.length > 0 && (
        <>
          <ul className="rows">
            {parkedFirst.map((entry) => (
              <UnsentRow key={entry.key} entry={entry} />
            ))}
          </ul>
          <RescueButton />
        </>
      )}
    </Sheet>
  );
}

function UnsentRow({ entry }: { entry: Entry }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { step, feeName, quantity, occurredAt } = entry.fields;

  async function retry() {
    await changeEntry(database, entry.key, () => ({ state: 'waiting', problem: undefined }));
    await runRound();
  }

  async function discard() {
    if (!confirm(t('driver.sync.discardQuestion'))) return;
    await removeEntries(database, ({ key }) => key === entry.key);
    await showStoredWork();
  }

  return (
    <li className="stack">
      <div className="spread">
        <span>
          <strong>{entry.subject?.label ?? t('driver.stop.number', { id: entry.jobId })}</strong>{' '}
          {t(`driver.sync.kinds.${entry.kind}`)}
          {step && `: ${format.step(step)}`}
          {feeName && `: ${format.extra({ name: feeName, quantity: Number(quantity) })}`}
        </span>
        <small className="muted">{occurredAt && format.instant(occurredAt)}</small>
      </div>
      {entry.state === 'parked' && (
        <>
          <Problem text={entry.problem} />
          <div className="pair">
            <ActionButton className="button" onPress={retry}>
              {t('driver.sync.retry')}
            </ActionButton>
            <ActionButton className="button" onPress={discard}>
              {t('driver.sync.discard')}
            </ActionButton>
          </div>
        </>
      )}
    </li>
  );
}
