import { changedFields, type JobValues } from './job-values.ts';

/** Another desk's save with this desk's typing over it. Each term, waiver and extra counts as a field of its own. */
export function joinEdits({ seen, mine, theirs }: Record<'seen' | 'mine' | 'theirs', JobValues>): JobValues {
  function joined<Item>(itemsOf: (values: JobValues) => Item[], keyOf: (item: Item) => string | number) {
    const asIn = (values: JobValues, item: Item) =>
      JSON.stringify(itemsOf(values).filter((each) => keyOf(each) === keyOf(item)));
    const isMine = (item: Item) => asIn(seen, item) !== asIn(mine, item);
    return [...itemsOf(theirs).filter((item) => !isMine(item)), ...itemsOf(mine).filter(isMine)];
  }

  const terms = joined(
    (values) => Object.entries(values.terms),
    ([name]) => name,
  );
  return {
    ...theirs,
    ...changedFields(seen, mine),
    terms: Object.fromEntries(terms),
    showsTerms: mine.showsTerms || terms.length > 0,
    waivedFeeIds: joined(
      (values) => values.waivedFeeIds,
      (feeId) => feeId,
    ),
    extras: joined(
      (values) => values.extras,
      ({ feeId }) => feeId,
    ),
  };
}
