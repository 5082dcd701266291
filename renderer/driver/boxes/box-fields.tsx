import { IconQrcode } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { containerKey, findByNumber } from '#shared/rules/work/container-numbers.ts';
import type { PhotoStep } from '#shared/rules/work/photo-steps.ts';
import { translate } from '#shared/texts.ts';
import { allowSound, signal } from '../device/signal.ts';
import type { Stop } from '../outbox/stops.ts';
import { checkBox } from '../state/box-list.ts';
import { roleLabel, type BoxDraft } from './box-draft.ts';
import { expectedAt, isSameNumber, rolesOf, type BoxRole, type Knowledge } from './known-boxes.ts';
import { NumberInput } from './number-input.tsx';
import { ScanDialog } from './scan-dialog.tsx';
import { surpriseAt } from './surprise.ts';
import { useKnowledge } from './use-knowledge.ts';

/** More would push the rest of the step off the screen. Any other can be scanned or typed. */
const MOST_OFFERED = 4;

const roleAtStep: Partial<Record<PhotoStep, BoxRole>> = {
  'container-placement': 'left',
  'new-container': 'left',
  'before-pickup': 'taken',
  'old-container': 'taken',
  'container-pickup': 'taken',
  'relocate-pickup': 'taken',
  'before-loading': 'used',
};

/** With no `step`, it is the final form, which has them all. */
type Props = { stop: Stop; draft: BoxDraft | undefined; onChange: (draft: BoxDraft) => void; step?: PhotoStep };

export function BoxFields({ stop, draft = {}, onChange, step }: Props) {
  const [draftAtFirst] = useState(draft);
  const knowledge = useKnowledge();
  if (!knowledge) return null;
  // A step's photo moves on by itself, so a number that is still blank after the box's own step is offered again.
  const ownRole = step && roleAtStep[step];
  const isShown = (role: BoxRole) => (ownRole ? role === ownRole : !step || !draftAtFirst[role]);
  return rolesOf(stop.type)
    .filter(isShown)
    .map((role) => (
      <BoxField
        key={role}
        {...{ stop, role, draft, knowledge }}
        onChange={(number) => onChange({ ...draft, [role]: number })}
      />
    ));
}

type FieldProps = {
  stop: Stop;
  role: BoxRole;
  draft: BoxDraft;
  knowledge: Knowledge;
  onChange: (number: string) => void;
};

function BoxField({ stop, role, draft, knowledge, onChange }: FieldProps) {
  const { t } = useTranslation();
  const [isScanning, setIsScanning] = useState(false);
  const [isTyping, setIsTyping] = useState(false);
  const value = draft[role] ?? '';
  const label = roleLabel(stop.type, role, t);
  const onSite = role === 'taken' ? expectedAt(stop, knowledge).numbers : [];
  const isTwice = role === 'left' && stop.type === 'exchange' && value !== '' && isSameNumber(value, draft.taken ?? '');
  const surprise = isTwice ? 'driverBoxes.surprises.twice' : surpriseAt(stop, role, value, knowledge);
  // The keypad has no Enter, and the next tap takes the photo or finishes the job, so a warning cannot wait for that.
  const key = containerKey(value);
  const isUnfinished =
    isTyping &&
    knowledge.list?.boxes
      .map(({ number }) => containerKey(number))
      .some((each) => each !== key && each.startsWith(key));

  function settle(typed: string) {
    const number = findByNumber(knowledge.list?.boxes ?? [], typed)?.number ?? typed.trim();
    if (number !== value) onChange(number);
    if (surpriseAt(stop, role, number, knowledge)) void checkBox(number);
    setIsTyping(false);
  }

  function startScanning() {
    allowSound();
    setIsScanning(true);
  }

  function takeScan(number: string) {
    signal('good');
    setIsScanning(false);
    settle(number);
  }

  return (
    <div className="box-field" role="group" aria-label={label}>
      <NumberInput
        label={label}
        placeholder={t('driverBoxes.optional')}
        enterKeyHint="done"
        value={value}
        onChange={(typed) => {
          setIsTyping(true);
          onChange(typed);
        }}
        onFocus={({ target }) => target.select()}
        onBlur={() => settle(value)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      <button type="button" className="button" onClick={startScanning}>
        <IconQrcode />
        {t('driverBoxes.scan')}
      </button>
      {surprise && !isUnfinished && (
        <p className="notice" data-tone="warning" role="alert">
          {translate(t, surprise)}
        </p>
      )}
      {onSite.length > 0 && (
        <div className="choice">
          {[...onSite.slice(0, MOST_OFFERED), ''].map((number) => (
            <button
              key={number}
              type="button"
              className="button"
              aria-pressed={number === value}
              onClick={() => onChange(number)}
            >
              {number || t('driverBoxes.noNumber')}
            </button>
          ))}
        </div>
      )}
      {isScanning && <ScanDialog title={label} onNumber={takeScan} onClose={() => setIsScanning(false)} />}
    </div>
  );
}
