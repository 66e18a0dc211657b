import type { Trajectory } from "@hvcr/schemas";
import { lazy, type ReactNode, Suspense, useEffect, useEffectEvent } from "react";
import { useApi } from "../loaded.js";
import { usePlayback } from "../playback.js";
import { Timeline } from "../timeline.js";

const WorldView = lazy(async () => ({ default: (await import("./world-view.js")).WorldView }));

interface Props {
  videoId: string;
  /** The address of the solver's trajectory. */
  imagined: string;
  /** The number of the same world among the video's. */
  truth: number;
}

/** A world as the solver imagined it and as it truly goes, on one clock. Each new world plays from its start. */
export function ImaginedBesideTruth({ videoId, imagined, truth }: Props): ReactNode {
  const { data: trajectory } = useApi<Trajectory>(imagined);
  const { fps = 1, poses = [[]] } = trajectory ?? {};
  const playback = usePlayback(poses.length / fps, fps);
  const replay = useEffectEvent(() => playback.replay());
  useEffect(() => trajectory && replay(), [trajectory]);
  const shared = { videoId, world: truth, frame: playback.frame };
  return (
    <>
      <div className="views">
        <Suspense fallback={<div className="no-video">Loading…</div>}>
          <WorldView {...shared} source={imagined} name="What the solver imagined" />
          <WorldView {...shared} name="The truth" />
        </Suspense>
      </div>
      <Timeline playback={playback} marks={[]} />
    </>
  );
}
