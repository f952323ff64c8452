import { useKept } from "../../lib/kept";
import { type Remote, useRemote } from "../../lib/remote";

/** As `useRemote`, but an answer that `isFinal` is kept for Back and a reload, so that no log is sent twice. */
export function useKeptAnswer<T>(
  key: unknown,
  load: (signal: AbortSignal) => Promise<T>,
  isFinal: (answer: T) => boolean = () => true,
): Remote<T> {
  const question = JSON.stringify(key);
  const [kept, keep] = useKept<{ question: string; answer: T } | null>("answer", null);
  const known = kept?.question === question ? kept.answer : undefined;
  const remote = useRemote(key, async (signal) => {
    if (known !== undefined) return known;
    const answer = await load(signal);
    if (!signal.aborted && isFinal(answer)) keep({ question, answer });
    return answer;
  });
  return known === undefined ? remote : { data: known, busy: false, retry: remote.retry };
}
