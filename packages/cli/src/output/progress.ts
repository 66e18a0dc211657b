export interface Progress {
  done: number;
  total: number;
}

/** How often a log file, which cannot redraw a line, gets a new one. */
const LOG_INTERVAL_MS = 10_000;

/** Runs `work` with a progress bar on stderr. The bar starts at the first report, so resumed work is not timed. */
export async function withProgress<T>(
  unit: string,
  work: (report: (progress: Progress) => void) => Promise<T>,
): Promise<T> {
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${unit}, {eta_formatted} left`,
    formatTime: (seconds) => (Number.isFinite(seconds) ? clock(seconds) : "?"),
    etaBuffer: 50,
    noTTYOutput: true,
    notTTYSchedule: LOG_INTERVAL_MS,
    // Switching line wrap off would leave the terminal that way after a kill.
    linewrap: true,
  });
  let started = false;
  try {
    return await work(({ done, total }) => {
      if (started) {
        bar.setTotal(total);
        bar.update(done);
      } else if (done < total) bar.start(total, done);
      started ||= done < total;
    });
  } finally {
    bar.stop();
  }
}

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
