import { useEffect, useRef } from "preact/hooks";
import type { Schemas } from "../lib/api";
import { type Remote, useApi, useLast } from "../lib/remote";

const pollMilliseconds = 15_000;
/** While the page waits for a first job, or for the daemon. */
const eagerPollMilliseconds = 3000;

/**
 * The daemon's status, asked for again on each page and while the tab is in sight. Once it has come, a failure
 * only sets `outage`, so that the page and the work on it stay.
 */
export function useStatus(page: string): { remote: Remote<Schemas["Status"]>; outage?: string } {
  const remote = useApi("status");
  const data = useLast(remote.data);
  const outage = useRef<string>();
  if (!remote.busy) outage.current = remote.error;

  const askedOn = useRef(page);
  const isWaiting = data?.jobs === 0 || outage.current !== undefined;
  useEffect(() => {
    const poll = () => {
      askedOn.current = page;
      if (!remote.busy && !document.hidden) remote.retry();
    };
    if (askedOn.current !== page) poll();
    const timer = setInterval(poll, isWaiting ? eagerPollMilliseconds : pollMilliseconds);
    document.addEventListener("visibilitychange", poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [page, remote.busy, isWaiting]);
  return data ? { remote: { data, busy: false, retry: remote.retry }, outage: outage.current } : { remote };
}
