import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { readPages } from '#tests/support/pdf.ts';

// Left edges, label width and height in inches, and labels a sheet. Written apart from the product's table.
const avery = {
  5160: { lefts: [0.156, 2.937, 5.718], width: 2.625, height: 1, count: 30 },
  5163: { lefts: [0.1625, 4.35], width: 4, height: 2, count: 10 },
  5164: { lefts: [0.156, 4.3435], width: 4, height: 3.333, count: 6 },
};

async function withBoxes(company, numbers) {
  const ids = [];
  for (const number of numbers)
    ids.push((await company.admin.ok.post('/api/containers', { number, size: '20-yard' })).id);
  const ask = (query) => company.admin.get(`/api/container-labels.pdf?ids=${ids.join()}&${query}`);
  return { ids, ask, pages: async (query) => readPages((await ask(query)).bytes) };
}

test.each(Object.entries(avery))('on Avery %s each number stays well inside its own label', async (sheet, layout) => {
  await using company = await startTestCompany();
  const numbers = ['7', '20-07', 'WWMMWWMM-0000000040', 'Ñ<b>&1', '40-1001', 'm%1', 'R30', 'C-9', 'QHN-30', 'C - (8)'];
  const { pages } = await withBoxes(company, numbers);

  const printed = await pages(`sheet=${sheet}&copies=4&skip=1`);
  expect(printed).toHaveLength(Math.ceil(41 / layout.count));
  const found = printed.flatMap(({ pieces }, page) =>
    pieces.filter(({ text }) => numbers.includes(text)).map((piece) => ({ ...piece, page })),
  );
  expect(found.map(({ text }) => text)).toEqual(numbers.flatMap((number) => Array(4).fill(number)));

  for (const [index, { page, ...edges }] of found.entries()) {
    const place = (index + 1) % layout.count;
    const left = layout.lefts[place % layout.lefts.length];
    const top = 0.5 + Math.floor(place / layout.lefts.length) * layout.height;
    expect(page).toBe(Math.floor((index + 1) / layout.count));
    expect(edges.left / 72).toBeGreaterThan(left + 0.1);
    expect(edges.right / 72).toBeLessThan(left + layout.width - 0.1);
    expect(edges.top / 72).toBeGreaterThan(top + 0.1);
    expect(edges.bottom / 72).toBeLessThan(top + layout.height - 0.1);
  }
});

test.each([
  ['20-70', 72],
  ['RO-2070', 60],
])('the large label follows a renumbering to %s, over %i points high, and has the owner', async (number, height) => {
  await using company = await startTestCompany();
  await company.admin.ok.patch('/api/settings', { company: { name: 'Sample Hauling', phone: '(555) 010-0100' } });
  const { ids, pages } = await withBoxes(company, ['20-07']);
  await company.admin.ok.patch(`/api/containers/${ids[0]}`, { number });

  const [{ text, pieces }] = await pages('');
  expect(text).toBe(`${number} Sample Hauling · (555) 010-0100`);
  expect(pieces[0].bottom - pieces[0].top).toBeGreaterThan(height);
});

test('a print that cannot be made says why', async () => {
  await using company = await startTestCompany();
  const { ids, ask } = await withBoxes(company, ['20-07']);
  for (const [field, query] of Object.entries({ skip: 'skip=6', copies: 'copies=5', sheet: 'sheet=5161' }))
    expect(Object.keys((await ask(query)).body.fields)).toEqual([field]);
  const tooMany = await company.admin.get(`/api/container-labels.pdf?copies=4&ids=${Array(251).fill(ids[0]).join()}`);
  expect(tooMany.body.fields.ids).toContain('1,000 labels');

  await company.admin.ok.delete(`/api/containers/${ids[0]}`);
  expect((await ask('')).status).toBe(404);
});
