import { route } from './route.ts';
import { createState } from './store.ts';
import { hideToast } from './toast.ts';

type Question = { title: string; lines: string[]; yes: string };

export const question = createState<{ current: (Question & { answer: (isYes: boolean) => void }) | null }>({
  current: null,
});

// The phone's Back button is a No.
route.subscribe(() => question.get().current?.answer(false));

/** In place of the browser's `confirm`, whose buttons are too small for a glove and ignore the app's language. */
export function ask(asked: Question) {
  hideToast();
  question.get().current?.answer(false);
  return new Promise<boolean>((resolve) => {
    function answer(isYes: boolean) {
      question.update({ current: null });
      resolve(isYes);
    }
    question.update({ current: { ...asked, answer } });
  });
}
