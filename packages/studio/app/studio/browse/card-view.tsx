import type { ReactNode, SyntheticEvent } from "react";
import type { Card } from "../../../src/studio/browse/api.js";
import { title } from "../words.js";
import { StatusTag, useCuration } from "./curation.js";

const videoIn = ({ currentTarget }: SyntheticEvent): HTMLVideoElement | null => currentTarget.querySelector("video");
const pause = (event: SyntheticEvent): unknown => videoIn(event)?.pause();
const play = (event: SyntheticEvent): unknown =>
  videoIn(event)
    ?.play()
    .catch(() => {});

export function CardView({ card, href }: { card: Card; href: string }): ReactNode {
  const { videoId, scenario, setting, level, novel, variant, hasVideo } = card;
  const note = useCuration().decisions?.[videoId]?.note;
  return (
    <a
      id={`card-${videoId}`}
      className="card"
      href={href}
      onMouseEnter={play}
      onMouseLeave={pause}
      onFocus={play}
      onBlur={pause}
    >
      {hasVideo ? (
        <video src={`videos/${videoId}#t=0.1`} preload="metadata" muted loop playsInline tabIndex={-1} />
      ) : (
        <div className="no-video">No video</div>
      )}
      <strong>
        {title(scenario)}
        {level && `, level ${level}`}
      </strong>
      <span className="row">
        <span className="muted">{title(setting)}</span>
        {variant && <span className="tag accent">{title(variant)}</span>}
        {novel && <span className="tag">Novel</span>}
        <StatusTag card={card} />
      </span>
      <span className="muted">{videoId}</span>
      {note && <q className="muted note">{note}</q>}
    </a>
  );
}
