import { useEffect, useLayoutEffect, useState } from "react";
import { recall, remember } from "../../shared/storage.js";
import { linkTo } from "../navigation.js";

/** Where this tab last was. */
interface Place {
  query?: string;
  scrollY?: number;
  /** The videos that have been opened since, the latest last. */
  visited?: string[];
}

/** They go into an address, which must stay short. */
const MOST_VISITED = 40;
const KEY = "gallery-place";
const placeNow = (): Place => recall(KEY, "sessionStorage") ?? {};
const setPlace = (place: Place): unknown => remember(KEY, place, "sessionStorage");

// The browser would restore the scroll before there is anything to scroll through.
history.scrollRestoration = "manual";

/** For a video's page, so that the gallery comes back to its card. Gives the others opened since the gallery was left. */
export function useVisit(videoId: string): string[] {
  const [others] = useState(() => (placeNow().visited ?? []).filter((id) => id !== videoId).slice(-MOST_VISITED));
  useLayoutEffect(() => {
    setPlace({ ...placeNow(), visited: [...others, videoId] });
    scrollTo(0, 0);
  }, [others, videoId]);
  return others;
}

/** Once the cards for `query` are `shown`, goes back to where the gallery was left, and to the video last opened. */
export function useGalleryPlace(query: string, shown: boolean): void {
  useEffect(() => {
    if (!shown) return;
    const { query: earlier, scrollY: top, visited = [] } = placeNow();
    scrollTo(0, earlier === query ? (top ?? 0) : 0);
    document.getElementById(`card-${visited.at(-1)}`)?.focus();
    // Leaving for a video shortens the page, and that scroll is not the user's.
    const address = location.hash;
    const note = (): unknown => location.hash === address && setPlace({ query, scrollY });
    note();
    addEventListener("scroll", note);
    return () => removeEventListener("scroll", note);
  }, [query, shown]);
}

/** A page of the gallery has one address however it is reached, so that its place is recognised. */
export function pageLink(page: number, query: URLSearchParams): string {
  return linkTo({ video: undefined, page: page > 1 ? page : undefined }, query);
}
