export type Step = { right: number; down: number };

const cardsIn = (column: Element) => [...column.querySelectorAll<HTMLElement>('[data-stop]')];

/** Tab alone would take hundreds of presses to cross a busy board. Empty columns are passed over. */
export function focusNeighbour(card: HTMLElement, { right, down }: Step) {
  const columns = [...(card.closest('section')?.parentElement?.children ?? [])]
    .map(cardsIn)
    .filter((cards) => cards.length > 0);
  const own = columns.find((cards) => cards.includes(card));
  if (!own) return;
  const target = columns[columns.indexOf(own) + right];
  target?.[Math.min(own.indexOf(card), target.length - 1) + down]?.focus();
}
