/** How far along a video's track a time is, as a CSS percentage. */
export function trackPosition(seconds: number, duration: number): string {
  return `${100 * Math.max(0, Math.min(1, seconds / duration || 0))}%`;
}
