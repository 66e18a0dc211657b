import type { TimeWindow } from "@hvcr/schemas";
import type { ReactNode } from "react";
import { trackPosition } from "../shared/track-position.js";

/** How far the video has got, in seconds, with the stretch that the question is about. */
export function Clock({ time, duration, window }: { time: number; duration: number; window: TimeWindow }): ReactNode {
  const share = (seconds: number): string => trackPosition(seconds, duration);
  const isInside = time >= window.start && time <= window.end;
  return (
    <div className={isInside ? "row clock inside" : "row clock"}>
      <div className="track" role="img" aria-label={`The question is about ${window.start} to ${window.end} seconds`}>
        <div className="window" style={{ left: share(window.start), right: share(duration - window.end) }} />
        <div className="playhead" style={{ left: share(time) }} />
      </div>
      <span role="timer">{time.toFixed(1)} s</span>
    </div>
  );
}
