import { type ReactNode, useState } from "react";
import type { OpenedEpisode, PresetSummary } from "../../../src/studio/play/api.js";
import { Notice } from "../../shared/notice.js";
import { request } from "../../shared/request.js";
import { Loaded, useApi } from "../loaded.js";
import { EpisodeView } from "./episode-view.js";
import { useCall } from "./use-call.js";
import "./play.css";

export function PlayPage(): ReactNode {
  const presets = useApi<PresetSummary[]>("api/play/presets");
  return <Loaded from={presets}>{(all) => <Player presets={all} />}</Loaded>;
}

function Player({ presets }: { presets: PresetSummary[] }): ReactNode {
  const [preset, setPreset] = useState(presets[0] as PresetSummary);
  const [wantedLevel, setLevel] = useState(2);
  const [episode, setEpisode] = useState<OpenedEpisode>();
  const { call, isBusy, error } = useCall();
  const level = preset.levels.includes(wantedLevel) ? wantedLevel : preset.levels[0];
  const open = (): Promise<void> =>
    call(async () => {
      // An open episode holds its frames on the server. One that is already finished refuses this, which does no harm.
      if (episode) request(`api/play/episodes/${episode.id}/answer`, "POST", { remove: [] }).catch(() => undefined);
      setEpisode(undefined);
      setEpisode(await request<OpenedEpisode>("api/play/episodes", "POST", { preset: preset.name, level }));
    });

  return (
    <div className="stack">
      <div className="row">
        <select
          aria-label="Preset"
          value={preset.name}
          onChange={({ target }) => setPreset(presets[target.selectedIndex] as PresetSummary)}
        >
          {presets.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <select aria-label="Level" value={level} onChange={({ target }) => setLevel(Number(target.value))}>
          {preset.levels.map((each) => (
            <option key={each} value={each}>
              level {each}
            </option>
          ))}
        </select>
        <button type="button" className={episode ? undefined : "primary"} disabled={isBusy} onClick={open}>
          New episode
        </button>
      </div>
      {error && <Notice failed title={error} />}
      {episode ? (
        <EpisodeView key={episode.id} episode={episode} />
      ) : isBusy ? (
        <Notice title="Finding a scene…">This can take half a minute.</Notice>
      ) : (
        <Notice title="Change how a scene ends, by taking away as few things as you can.">
          You watch a video, run a few experiments, and give one answer. An agent gets the same task.
        </Notice>
      )}
    </div>
  );
}
