export const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
export const most = (values) => Math.max(...values);

/** Two digits under 1, hundredths under 10, tenths under 100, and nothing for what was not measured. */
export function figure(value) {
  if (!Number.isFinite(value)) return "";
  if (Math.abs(value) < 1) return value.toLocaleString("en", { maximumSignificantDigits: 2 });
  if (Math.abs(value) < 10) return value.toLocaleString("en", { maximumFractionDigits: 2 });
  return value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 100 ? 1 : 0 });
}

/** As Markdown, with numbers rounded. Empty rows and columns are left out. */
export function printTable(head, rows) {
  const body = rows
    .filter((row) => row.length > 0)
    .map((row) => row.map((cell) => (typeof cell === "string" ? cell : figure(cell))));
  if (body.length === 0) return;
  const columns = [...head.keys()].filter((column) => body.some((row) => row[column]));
  const widths = head.map((_, column) => most([head, ...body].map((row) => row[column].length)));
  const line = (row) => `| ${columns.map((column) => row[column].padEnd(widths[column])).join(" | ")} |`;
  console.log(`\n${[head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n")}`);
}
