import type { TimeWindow } from "@hvcr/schemas";
import type { Annotation, Time } from "./annotation.js";
import type { Diagnostic } from "./diagnostic.js";
import { parseTime } from "./parse-time.js";

/** Seconds. A clip's end is known only to about a frame. */
const END_TOLERANCE = 0.05;

function readTime(time: Time, field: string, problems: Diagnostic[]): number | undefined {
  const seconds = parseTime(time);
  if (seconds === undefined) problems.push({ field, message: `"${time}" is not a time; write 12, 12.5 or 0:12` });
  return seconds;
}

/** The window in seconds, unless it cannot be read. `duration` is absent when the clip cannot be. */
export function readWindow(
  { window }: Annotation,
  duration: number | undefined,
  problems: Diagnostic[],
): TimeWindow | undefined {
  const clipEnd = duration && Math.floor(duration * 100 + 1e-6) / 100;
  const start = readTime(window.start, "window.start", problems);
  const end = /^\s*end\s*$/i.test(String(window.end)) ? clipEnd : readTime(window.end, "window.end", problems);
  if (start === undefined || end === undefined) return undefined;
  if (duration !== undefined && Math.max(start, end) > duration + END_TOLERANCE) {
    const [field, time] = end > start ? ["window.end", end] : ["window.start", start];
    problems.push({ field, message: `is at ${time} s, but the clip lasts only ${clipEnd} s` });
  } else if (end <= start)
    problems.push({ field: "window.end", message: `is at ${end} s, which is not after the start at ${start} s` });
  return { start, end };
}

/** The time of each event that has one, by its key. */
export function readEventTimes(
  { events }: Annotation,
  window: TimeWindow | undefined,
  problems: Diagnostic[],
): Map<string, number> {
  const times = new Map<string, number>();
  for (const [key, { time }] of Object.entries(events)) {
    const field = `events.${key}.time`;
    const seconds = time === undefined ? undefined : readTime(time, field, problems);
    if (seconds === undefined) continue;
    times.set(key, seconds);
    if (window && window.start < window.end && (seconds < window.start || seconds > window.end)) {
      problems.push({
        field,
        message: `is at ${seconds} s, outside the window from ${window.start} to ${window.end} s`,
      });
    }
  }
  return times;
}
