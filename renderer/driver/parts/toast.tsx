import { toasts } from '../state/toast.ts';

export function Toast() {
  const { current } = toasts.useState();
  return (
    <div className="toast-area" role="status">
      {current && (
        <div className="toast" data-tone={current.tone}>
          <strong>{current.title}</strong>
          {current.message && <span>{current.message}</span>}
        </div>
      )}
    </div>
  );
}
