/**
 * Hooks that load data. They give only what answers the present question, so that no old figure can stand under
 * a new label, or be exported. While the same question is asked again, its last answer stays.
 */
import { useEffect, useRef, useState } from "preact/hooks";
import { allPages, call, mayPass, type Page, type Query, type Readable, type Reply } from "./api";
import { remember, remembered } from "./kept";

export interface Remote<T> {
  data?: T;
  error?: string;
  /** With an error: whether it is worth trying again. */
  mayPass?: boolean;
  busy: boolean;
  retry: () => void;
}

/** Loads again whenever `key` changes. `load` may `show` a part of its result early. */
export function useRemote<T>(
  key: unknown,
  load: (signal: AbortSignal, show: (part: T) => void) => Promise<T>,
): Remote<T> {
  const question = JSON.stringify(key);
  const [state, setState] = useState<Omit<Remote<T>, "retry"> & { answers?: string }>({
    busy: true,
  });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const controller = new AbortController();
    const settle = (next: typeof state) => {
      if (!controller.signal.aborted) setState({ ...next, answers: question });
    };
    setState(({ data, answers }) => ({ data, answers, busy: true }));
    load(controller.signal, (data) => settle({ data, busy: true })).then(
      (data) => settle({ data, busy: false }),
      (error: unknown) => settle({ error: (error as Error).message, mayPass: mayPass(error), busy: false }),
    );
    return () => controller.abort();
  }, [question, tries]);
  const { answers, ...answer } = state;
  return { ...(answers === question ? answer : { busy: true }), retry: () => setTries((count) => count + 1) };
}

/** The value, or the last one while there is none. For a page's title and a control's choices, never a figure. */
export function useLast<T>(value: T | undefined): T | undefined {
  const last = useRef(value);
  return (last.current = value ?? last.current);
}

export function useApi<N extends Readable>(name: N, query?: Query<"get", N>): Remote<Reply<"get", N>> {
  return useRemote([name, query], (signal) => call("get", name, { query, signal }));
}

type LoadPage<P> = (cursor: string | undefined, signal: AbortSignal) => Promise<P>;

/** The first page, and one further page for each call of `more`, which is absent after the last. Back keeps them. */
export function usePages<P extends Page>(
  key: unknown,
  load: LoadPage<P>,
): Remote<P[]> & { more?: () => void } {
  const kept = useRef<{ key: string; pages: P[] }>();
  const text = JSON.stringify(key);
  const remote = useRemote(key, async (signal) => {
    if (kept.current?.key !== text) kept.current = { key: text, pages: [] };
    const list = kept.current;
    do {
      list.pages = [...list.pages, await load(list.pages.at(-1)?.next ?? undefined, signal)];
    } while (list.pages.length < (remembered(text) ?? 0) && list.pages.at(-1)?.next);
    if (list.pages.length > 1) remember(text, list.pages.length);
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
