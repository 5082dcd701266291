import { IconQrcode, IconTrash } from '@tabler/icons-react';
import { useEffect, useState, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { containerKey, findByNumber } from '#shared/rules/work/container-numbers.ts';
import { LabelScanner } from '../boxes/label-scanner.tsx';
import { NumberInput } from '../boxes/number-input.tsx';
import { allowSound, signal } from '../device/signal.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Sheet } from '../parts/sheet.tsx';
import { pauseTaps } from '../parts/tap-pause.ts';
import { useFormat } from '../parts/use-format.ts';
import { boxList, refreshBoxList } from '../state/box-list.ts';
import { phone } from '../state/phone.ts';
import { ask } from '../state/question.ts';
import { openScreen } from '../state/route.ts';
import { finishWalk, hasNumber, isStale, keepWalk, readWalk, withNumber, type Walk } from './walk.ts';

const tones = { counted: 'success', again: 'info', unlisted: 'warning' };

export function CountScreen() {
  const { t } = useTranslation();
  const format = useFormat();
  const boxes = boxList.useState().list?.boxes;
  const last = phone.useState().subjectWork.findLast(({ kind }) => kind === 'yard-count');
  const [walk, setWalk] = useState(readWalk);
  const [isScanning, setIsScanning] = useState(false);
  const [typed, setTyped] = useState('');
  const [latest, setLatest] = useState<{ number: string; outcome: 'counted' | 'again' | 'unlisted' }>();
  useEffect(() => void refreshBoxList(), []);

  function change(changed: Walk | null) {
    const isKept = keepWalk(changed);
    setWalk(readWalk());
    setLatest(undefined);
    return isKept;
  }

  function count(seen: string) {
    const box = findByNumber(boxes ?? [], seen);
    const number = box?.number ?? seen.trim();
    const stored = readWalk();
    const outcome = hasNumber(stored, number) ? 'again' : box || !boxes ? 'counted' : 'unlisted';
    const isKept = outcome === 'again' || change(withNumber(stored, number));
    signal(isKept && outcome !== 'unlisted' ? 'good' : 'odd');
    if (isKept) setLatest({ number, outcome });
  }

  function countTyped(event?: SyntheticEvent) {
    event?.preventDefault();
    allowSound();
    if (containerKey(typed)) count(typed);
    setTyped('');
  }

  function toggleCamera() {
    allowSound();
    setIsScanning(!isScanning);
  }

  function remove(from: Walk, number: string) {
    // The next row's button moves under the finger.
    pauseTaps();
    change({ ...from, numbers: from.numbers.filter((each) => each !== number) });
  }

  async function startOver() {
    const title = t('driverBoxes.count.startOver');
    if (await ask({ title, lines: [t('driverBoxes.count.startOverDetail')], yes: title })) change(null);
  }

  async function finish() {
    countTyped();
    const walked = readWalk();
    if (!walked) return;
    const [title, detail] = [
      t('driverBoxes.count.finish'),
      t('driverBoxes.count.finishDetail', { count: walked.numbers.length }),
    ];
    if ((await ask({ title, lines: [detail], yes: title })) && (await finishWalk(walked))) openScreen('counted');
  }

  const startOverButton = (
    <ActionButton className="button" onPress={startOver}>
      {t('driverBoxes.count.startOver')}
    </ActionButton>
  );
  const total = t('driverBoxes.count.boxes', { count: walk?.numbers.length ?? 0 });
  return (
    <Sheet
      title={t('driverBoxes.count.title')}
      subtitle={walk ? t('driverBoxes.count.since', { total, time: format.instant(walk.startedAt) }) : undefined}
      footer={
        <ActionButton disabled={!walk && !containerKey(typed)} onPress={finish}>
          {t('driverBoxes.count.finish')}
        </ActionButton>
      }
    >
      {walk && isStale(walk) && (
        <div className="stack" role="alert">
          <p className="notice" data-tone="warning">
            {t('driverBoxes.count.stale')}
          </p>
          {startOverButton}
        </div>
      )}
      {isScanning && (
        <div className="stack count-camera">
          <LabelScanner onNumber={count} />
        </div>
      )}
      <p className="notice count-latest" role="status" data-tone={latest ? tones[latest.outcome] : 'neutral'}>
        {latest ? (
          <strong>{t(`driverBoxes.count.${latest.outcome}`, { number: latest.number })}</strong>
        ) : (
          t('driverBoxes.count.hint')
        )}
      </p>
      <button type="button" className={isScanning ? 'button' : 'button strong'} onClick={toggleCamera}>
        <IconQrcode />
        {t(isScanning ? 'driverBoxes.count.stop' : 'driverBoxes.count.scan')}
      </button>
      <form className="box-field" onSubmit={countTyped}>
        <NumberInput label={t('driverBoxes.count.type')} value={typed} onChange={setTyped} />
        {/* The keypad stays up for the next number. */}
        <button className="button" onMouseDown={(event) => event.preventDefault()}>
          {t('driverBoxes.count.add')}
        </button>
      </form>
      {walk && (
        <>
          <ul className="rows count-rows">
            {walk.numbers.map((number) => (
              <li key={number} className="spread">
                <strong>{number}</strong>
                <button
                  type="button"
                  className="button square"
                  aria-label={t('driverBoxes.count.remove', { number })}
                  onClick={() => remove(walk, number)}
                >
                  <IconTrash />
                </button>
              </li>
            ))}
          </ul>
          {!isStale(walk) && startOverButton}
        </>
      )}
      {!walk && last && (
        <button type="button" className="button" onClick={() => openScreen('counted')}>
          {t('driverBoxes.count.last')}
        </button>
      )}
    </Sheet>
  );
}
