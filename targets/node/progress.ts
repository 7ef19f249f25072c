/** A line of progress on standard error: redrawn in a terminal, and a line each tenth elsewhere. */
export function createProgress(label: string, quietMs = 0) {
  const { stderr } = process;
  const started = Date.now();
  let shown = -1;
  return {
    show(fraction: number) {
      const step = stderr.isTTY ? 1 : 10;
      const percent = Math.floor((Math.min(fraction, 1) * 100) / step) * step;
      if (percent === shown || Date.now() - started < quietMs) return;
      shown = percent;
      stderr.write(stderr.isTTY ? `\r${label} ${percent}%` : `${label} ${percent}%\n`);
    },
    end() {
      if (shown >= 0 && stderr.isTTY) stderr.write("\n");
    },
  };
}
