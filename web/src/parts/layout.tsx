import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useId, useRef } from "preact/hooks";
import { sentence } from "../lib/format";
import { KeptScope, useKept } from "../lib/kept";
import type { Remote } from "../lib/remote";
import { returnTo } from "../lib/route";
import type { Tone } from "./badges";
import { Icon, type IconName } from "./icon";
import { Prose } from "./text";

type Children = { children?: ComponentChildren };

export function PageHead(props: { title: string; parent?: string; about?: ComponentChildren } & Children) {
  const { title, parent, about, children } = props;
  useEffect(() => {
    document.title = `${title} · redherring`;
  }, [title]);
  return (
    <div class="page-head">
      <div class="page-title">
        {parent && (
          <a class="parent" {...returnTo(parent === "Overview" ? [] : [parent.toLowerCase()])}>
            {parent}
          </a>
        )}
        <h1>{title}</h1>
        {about && <div class="row muted">{about}</div>}
      </div>
      {children}
    </div>
  );
}

/** Where a page repeats its cards for several subjects: the id of the heading that tells these from the others. */
export const CardsOf = createContext("");

export function Card(
  props: { title: string; about?: ComponentChildren; tools?: ComponentChildren } & Children,
) {
  const id = useId();
  return (
    <section class="card" aria-labelledby={`${id} ${useContext(CardsOf)}`.trim()}>
      <div class="card-head">
        <div>
          <h2 id={id}>{props.title}</h2>
          {props.about && <p class="muted small">{props.about}</p>}
        </div>
        {props.tools && <div class="row">{props.tools}</div>}
      </div>
      <KeptScope name={props.title}>{props.children}</KeptScope>
    </section>
  );
}

/** A part that opens when its summary is clicked, and is still open after Back. */
export function Fold({
  summary,
  isOpen = false,
  children,
}: { summary: string; isOpen?: boolean } & Children) {
  const [open, setOpen] = useKept(`fold ${summary}`, isOpen);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

export function Notice(props: { tone: Tone; icon: IconName; title?: string; role?: "alert" } & Children) {
  return (
    <div class={`notice tone-${props.tone}`} role={props.role}>
      <Icon name={props.icon} />
      <div>
        {props.title && <strong>{props.title} </strong>}
        {props.children}
      </div>
    </div>
  );
}

export function ErrorNotice({ error, children }: { error: string } & Children) {
  return (
    <Notice tone="bad" icon="alert" role="alert">
      <span class="keep-lines">
        <Prose text={sentence(error)} />
      </span>{" "}
      {children}
    </Notice>
  );
}

export function TryAgain({ retry }: { retry: () => void }) {
  return (
    <button class="link" onClick={retry}>
      Try again
    </button>
  );
}

export function Nothing({ children }: Children) {
  return <p class="nothing">{children}</p>;
}

export function Stat(props: { name: string; value: ComponentChildren } & Children) {
  return (
    <div class="stat">
      <dt>{props.name}</dt>
      <dd class="stat-value">{props.value}</dd>
      {props.children && <dd class="muted small">{props.children}</dd>}
    </div>
  );
}

/** Shows the data once it is there, and the reason if it is not. */
export function Loaded<T>({
  remote,
  children,
}: {
  remote: Remote<T>;
  children: (data: T) => ComponentChildren;
}) {
  // The skeleton is as high as what it replaces, so that the page does not jump.
  const shown = useRef<HTMLDivElement>(null);
  const height = useRef<number>();
  if (remote.data === undefined && shown.current) height.current = shown.current.offsetHeight;
  if (remote.error) {
    return (
      <ErrorNotice error={remote.error}>{remote.mayPass && <TryAgain retry={remote.retry} />}</ErrorNotice>
    );
  }
  if (remote.data === undefined) {
    const style = { height: height.current && `${height.current}px` };
    return <div key="skeleton" class="skeleton" style={style} role="status" aria-busy aria-label="Loading" />;
  }
  return (
    <div ref={shown} class="loaded" aria-busy={remote.busy}>
      {children(remote.data)}
    </div>
  );
}
