/** Calls to the daemon, typed from its OpenAPI description. */
import type { components, paths } from "../../generated/api";

/** The daemon sends every member, which its description says once instead of in each schema. */
type Sent<T> = T extends object ? { [Key in keyof T]-?: Sent<T[Key]> } : T;

export type Schemas = Sent<components["schemas"]>;
export type Verdict = Schemas["Verdict"];
export type Problem = Schemas["Problem"];
export type Failure = Schemas["Failure"];
export type Test = Schemas["Test"];
export type Host = Schemas["Host"];

type Method = "get" | "post" | "delete";
type Name = { [Path in keyof paths]: Path extends `/api/v1/${infer Rest}` ? Rest : never }[keyof paths];
type Operation<M extends Method, N extends Name> = paths[`/api/v1/${N}`][M];

export type Query<M extends Method, N extends Name> =
  Operation<M, N> extends { parameters: { query?: infer Q } } ? Q : never;
export type Reply<M extends Method, N extends Name> =
  Operation<M, N> extends { responses: { 200: { content: { "application/json": infer R } } } }
    ? Sent<R>
    : never;
export type Readable = { [N in Name]: [Reply<"get", N>] extends [never] ? never : N }[Name];
export type Page = { next: string | null };

/** Says `expired` when the daemon no longer accepts this browser's login. */
export const sessionEvents = new EventTarget();

export function toSearch(query: object = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : "";
}

/** Its message is fit to show. */
export class ApiError extends Error {
  /** `status` is 0 where no answer came. */
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Whether the same request may succeed later. */
export function mayPass(error: unknown): boolean {
  return error instanceof ApiError && (error.status >= 500 || [0, 401, 408, 429].includes(error.status));
}

/** What is no JSON comes from a proxy in front of the daemon. */
function refusal(status: number, problem: { message?: string } | null): ApiError {
  if (problem?.message) return new ApiError(problem.message, status);
  if (status === 0) return new ApiError("the daemon did not answer", 0);
  if (status === 413) return new ApiError("this is too large for the server in front of the daemon", status);
  if (status === 414) return new ApiError("this text or address is too long. Shorten it", status);
  return new ApiError(
    status >= 500
      ? `the daemon did not answer (the server in front of it reports error ${status})`
      : `another server answered in the daemon's place (status ${status}). Reload the page, in case it wants a login`,
    status,
  );
}

export interface Sending {
  body?: Blob | string;
  signal?: AbortSignal;
  /** Hears how many of the body's bytes have been sent. */
  onProgress?: (bytes: number) => void;
}

/** Throws ApiError. It does without `fetch`, which tells nothing of an upload's progress. */
export async function call<M extends Method, N extends Name>(
  method: M,
  name: N,
  { query, body, signal, onProgress }: { query?: Query<M, N> } & Sending = {},
): Promise<Reply<M, N>> {
  signal?.throwIfAborted();
  const request = new XMLHttpRequest();
  const abort = () => request.abort();
  request.open(method, `api/v1/${name}${toSearch(query ?? {})}`);
  request.setRequestHeader("X-Requested-With", "redherring");
  request.responseType = "json";
  if (onProgress) request.upload.onprogress = ({ loaded }) => onProgress(loaded);
  signal?.addEventListener("abort", abort);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(body);
  });
  signal?.removeEventListener("abort", abort);

  const reply = request.response as object | null;
  if (request.status === 200 && reply) return reply as Reply<M, N>;
  if (request.status === 401 && name !== "session") sessionEvents.dispatchEvent(new Event("expired"));
  throw refusal(request.status, reply);
}

export async function allPages<P extends Page>(load: (cursor?: string) => Promise<P>): Promise<P[]> {
  const pages: P[] = [];
  let cursor: string | undefined;
  do {
    const page = await load(cursor);
    pages.push(page);
    cursor = page.next ?? undefined;
  } while (cursor);
  return pages;
}
