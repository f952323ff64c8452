/** Hooks that load data. What was loaded stays on show until its replacement comes. */
import { useEffect, useRef, useState } from "preact/hooks";
import { allPages, call, type Page, type Query, type Readable, type Reply } from "./api";

export interface Remote<T> {
  data?: T;
  error?: string;
  busy: boolean;
  retry: () => void;
}

/** Loads again whenever `key` changes. `load` may `show` a part of its result early. */
export function useRemote<T>(
  key: unknown,
  load: (signal: AbortSignal, show: (part: T) => void) => Promise<T>,
): Remote<T> {
  const [state, setState] = useState<Omit<Remote<T>, "retry">>({ busy: true });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const controller = new AbortController();
    const settle = (next: typeof state) => {
      if (!controller.signal.aborted) setState(next);
    };
    setState(({ data }) => ({ data, busy: true }));
    load(controller.signal, (data) => settle({ data, busy: true })).then(
      (data) => settle({ data, busy: false }),
      (error: unknown) => settle({ error: (error as Error).message, busy: false }),
    );
    return () => controller.abort();
  }, [JSON.stringify(key), tries]);
  return { ...state, retry: () => setTries((count) => count + 1) };
}

export function useApi<N extends Readable>(name: N, query?: Query<"get", N>): Remote<Reply<"get", N>> {
  return useRemote([name, query], (signal) => call("get", name, { query, signal }));
}

type LoadPage<P> = (cursor: string | undefined, signal: AbortSignal) => Promise<P>;

/** The first page, and one further page for each call of `more`, which is absent after the last. */
export function usePages<P extends Page>(
  key: unknown,
  load: LoadPage<P>,
): Remote<P[]> & { more?: () => void } {
  const kept = useRef<{ key: string; pages: P[] }>();
  const text = JSON.stringify(key);
  const remote = useRemote(key, async (signal) => {
    if (kept.current?.key !== text) kept.current = { key: text, pages: [] };
    const list = kept.current;
    list.pages = [...list.pages, await load(list.pages.at(-1)?.next ?? undefined, signal)];
    return list.pages;
  });
  return { ...remote, more: remote.data?.at(-1)?.next ? remote.retry : undefined };
}

/** Every page, each shown as it comes. */
export function useScan<P extends Page>(key: unknown, load: LoadPage<P>): Remote<P[]> {
  return useRemote<P[]>(key, async (signal, show) => {
    let pages: P[] = [];
    return allPages(async (cursor) => {
      const page = await load(cursor, signal);
      show((pages = [...pages, page]));
      return page;
    });
  });
}
