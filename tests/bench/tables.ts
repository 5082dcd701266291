export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const against = (value, limit, shown) => (value <= limit ? shown : `**${shown}, a miss**`);
export const times = (ratio, limit) => against(ratio, limit, `${ratio.toFixed(2)}×`);

export function printTable(headings, rows) {
  console.log(
    `\n${[headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`,
  );
}
