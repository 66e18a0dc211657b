import { Component, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import type { Overview } from "../../src/studio/api.js";
import { Notice } from "../shared/notice.js";
import { AnnotationList } from "./annotate/annotation-list.js";
import { EditorPage } from "./annotate/editor.js";
import { CurationProvider, UnsavedNotice } from "./browse/curation.js";
import { Gallery } from "./browse/gallery.js";
import { VideoPage } from "./browse/video-page.js";
import { useHeldKeys } from "./keys.js";
import { Loaded, useApi } from "./loaded.js";
import { linkTo, useQuery } from "./navigation.js";
import { PlayPage } from "./play/play-page.js";
import "./studio.css";
import "./browse/browse.css";
import "./browse/video-page.css";

function Studio(): ReactNode {
  const query = useQuery();
  const overview = useApi<Overview>("api/overview");
  useHeldKeys(query.has("video") && !overview.data && !overview.error);
  return (
    <Loaded from={overview}>
      {({ name, key, videos, annotating }) => {
        const [video, annotation] = [query.get("video"), query.get("annotation")];
        const isPlaying = query.has("play") || (videos === undefined && !annotating);
        const isAnnotating =
          !isPlaying && annotating && (videos === undefined || query.has("annotate") || annotation !== null);
        const browsing = video ? <VideoPage key={video} videoId={video} /> : <Gallery />;
        const editing = annotation ? <EditorPage name={annotation} /> : <AnnotationList />;
        return (
          <CurationProvider dataset={videos === undefined ? undefined : key}>
            <header className="row">
              <strong>HVCR Studio</strong>
              <span className="muted">{name}</span>
              <nav className="row">
                {videos !== undefined && (
                  <a href={linkTo({})} aria-current={isAnnotating || isPlaying ? undefined : "page"}>
                    Browse
                  </a>
                )}
                {annotating && (
                  <a href="#annotate" aria-current={isAnnotating ? "page" : undefined}>
                    Annotate
                  </a>
                )}
                <a href="#play" aria-current={isPlaying ? "page" : undefined}>
                  Play
                </a>
              </nav>
            </header>
            <main>
              <UnsavedNotice />
              <Boundary key={video ?? annotation}>
                {isPlaying ? <PlayPage /> : isAnnotating ? editing : browsing}
              </Boundary>
            </main>
          </CurationProvider>
        );
      }}
    </Loaded>
  );
}

/** A file with an unexpected shape should cost one page, and say so. */
class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? (
      <Notice failed title="This cannot be shown.">
        <p>{error.message}</p>
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </Notice>
    ) : (
      this.props.children
    );
  }
}

// At once, so that no key comes before the page knows that it is loading.
flushSync(() => createRoot(document.getElementById("root") as HTMLElement).render(<Studio />));
