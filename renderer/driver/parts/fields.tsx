import { useEffect, useId, useRef, type ComponentProps } from 'react';
import { limits } from '#shared/limits.ts';

type Bound<Value> = { label: string; value: Value; onChange: (value: Value) => void };
type FieldProps = Bound<string> & { problem?: string } & Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

export function Problem({ id, text }: { id?: string; text: string | undefined }) {
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (text) element.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);
  if (!text) return null;
  return (
    <p id={id} ref={element} className="problem" role="alert">
      {text}
    </p>
  );
}

export function Problems({ texts }: { texts: string[] }) {
  return [...new Set(texts)].map((text) => <Problem key={text} text={text} />);
}

export function Field({ label, problem, onChange, ...input }: FieldProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        autoComplete="off"
        maxLength={limits.nameLength}
        aria-invalid={Boolean(problem)}
        aria-describedby={problem && `${id}-problem`}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
      <Problem id={`${id}-problem`} text={problem} />
    </div>
  );
}

export function NotesField({ label, value, onChange }: Bound<string>) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        rows={2}
        maxLength={limits.noteLength}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

type ChoiceProps<Value> = {
  label: string;
  value: Value | null;
  onChange: (value: Value) => void;
  options: { value: Value; label: string }[];
  /** At most: with big text there are fewer. */
  columns: number;
};

export function Choice<Value extends string>({ label, value, onChange, options, columns }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <div className="choice" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value} className="button" style={{ flexBasis: `calc(100% / ${columns} - 8px)` }}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
    </div>
  );
}
