import { ALL_COLORS } from "@hvcr/schemas";
import { type ReactNode, useEffect, useState } from "react";
import type { EpisodeResult, Film, OpenedEpisode } from "../../../src/studio/play/api.js";
import { counted } from "../../shared/counted.js";
import { Notice } from "../../shared/notice.js";
import { request } from "../../shared/request.js";
import { inkOf } from "../named.js";
import { usePlayback } from "../playback.js";
import { Timeline } from "../timeline.js";
import { useCall } from "./use-call.js";

const listed = (names: readonly string[]): string => new Intl.ListFormat("en-GB").format(names);

/** The video and each experiment, in step, beside the goal and the plan. */
export function EpisodeView({ episode }: { episode: OpenedEpisode }): ReactNode {
  const { id, goal, rules, objects, experiments, film } = episode;
  const [plan, setPlan] = useState<string[]>([]);
  const [tried, setTried] = useState<{ caption: string; film: Film }[]>([]);
  const [result, setResult] = useState<EpisodeResult>();
  const { call, isBusy, error } = useCall();
  const playback = usePlayback(film.pictures.length / film.fps, film.fps);
  // Each new experiment plays from its start.
  useEffect(() => playback.replay(), [tried]);

  const send = <T,>(action: string): Promise<T> =>
    request(`api/play/episodes/${id}/${action}`, "POST", { remove: plan });
  const toggle = (name: string): void => setPlan(objects.filter((each) => plan.includes(each) !== (each === name)));
  const caption = `Without ${listed(plan)}`;
  const experiment = async (): Promise<void> => setTried([...tried, { caption, film: await send<Film>("experiment") }]);
  const canSend = plan.length > 0 && !isBusy;
  const left = experiments - tried.length;

  return (
    <div className="columns">
      <div className="panel">
        <div className={tried.length > 0 ? "films several" : "films"}>
          {[{ caption: "The video", film }, ...tried].map((shown) => (
            <figure key={shown.caption}>
              <img src={shown.film.pictures[playback.frame]} alt={shown.caption} decoding="sync" />
              <figcaption className="muted">{shown.caption}</figcaption>
            </figure>
          ))}
        </div>
        <Timeline playback={playback} marks={[]} />
      </div>
      <div className="panel">
        <h2>{goal}</h2>
        <fieldset className="things" disabled={isBusy || result !== undefined}>
          <legend className="muted">Take away</legend>
          {objects.map((name) => (
            <label key={name}>
              <input type="checkbox" checked={plan.includes(name)} onChange={() => toggle(name)} />{" "}
              <Swatch name={name} />
              {name}
            </label>
          ))}
        </fieldset>
        {result ? (
          <ResultView result={result} />
        ) : (
          <div className="row">
            <button
              type="button"
              disabled={!canSend || left === 0 || tried.some((each) => each.caption === caption)}
              onClick={() => call(experiment)}
            >
              Try it
            </button>
            <span className="muted">{isBusy ? "Running…" : `${counted(left, "experiment")} left`}</span>
            <button
              type="button"
              className="primary far"
              disabled={!canSend}
              onClick={() => call(async () => setResult(await send<EpisodeResult>("answer")))}
            >
              Answer
            </button>
          </div>
        )}
        {error && <Notice failed title={error} />}
        <p className="muted">{rules.join(" ")}</p>
      </div>
    </div>
  );
}

function Swatch({ name }: { name: string }): ReactNode {
  const color = ALL_COLORS.find((each) => name.split(" ").includes(each));
  return color && <span className="swatch" style={{ background: inkOf(color) }} />;
}

function ResultView({ result: { reward, works, best, chance, searchChance } }: { result: EpisodeResult }): ReactNode {
  const verdict = !works
    ? "Your plan fails, works only by luck, or takes away too much."
    : reward === best
      ? "Your plan works, and none is smaller."
      : "Your plan works, but a smaller one does too.";
  return (
    <div className="result" role="status">
      <p className={works ? "good" : "bad"}>
        Reward {reward}. {verdict}
      </p>
      <p className="muted">
        A guess earns {chance.toFixed(2)} on average, a random search {searchChance.toFixed(2)}, and the best plan{" "}
        {best}.
      </p>
    </div>
  );
}
