import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { endScrollRestoration, presentVisit } from "../lib/visits";

/** Holds the window at `top` while the page grows with its data, or until the reader moves. Returns how to end that. */
function restoreScroll(top: number): () => void {
  const listeners = new AbortController();
  const growth = new MutationObserver(() => follow());
  const stop = () => {
    listeners.abort();
    growth.disconnect();
  };
  const finish = () => {
    stop();
    endScrollRestoration();
  };
  const follow = () => {
    scrollTo(0, top);
    if (top === 0 || !document.querySelector("[aria-busy=true]")) finish();
  };
  growth.observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
  for (const event of ["wheel", "pointerdown", "keydown"])
    addEventListener(event, finish, { signal: listeners.signal, passive: true });
  follow();
  return stop;
}

/** As after a real navigation, a new page starts at its top, and Back or a reload returns to where the reader was. */
export function usePagePosition(page: string, main: RefObject<HTMLElement>): void {
  const shownPage = useRef(page);
  const visit = presentVisit();
  useLayoutEffect(() => {
    if (shownPage.current !== page) main.current?.focus({ preventScroll: true });
    shownPage.current = page;
    return restoreScroll(visit.scroll);
  }, [visit]);
}
