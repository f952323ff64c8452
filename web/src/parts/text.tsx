import type { ComponentChildren } from "preact";
import { useCopy } from "../lib/copy";
import { ago, dateAndTime } from "../lib/format";
import { Icon } from "./icon";

function Phrase({ text, canCopy }: { text: string; canCopy?: boolean }) {
  const { source, copy, isCopied } = useCopy<HTMLElement>();
  // A command, a flag or a setting. A bare name, such as a function's, is only mentioned.
  const isToPaste = canCopy && /\S[ =]\S|^--?\w\S/.test(text);
  return (
    <>
      <code ref={source} class={text.length < 24 ? "phrase short" : "phrase"}>
        {text}
      </code>
      {isToPaste && (
        <button
          class="copy-phrase"
          aria-label={`${isCopied ? "Copied" : "Copy"} ${text}`}
          title="Copy"
          onClick={copy}
        >
          <Icon name={isCopied ? "check" : "copy"} />
        </button>
      )}
    </>
  );
}

/** The catalog's sentences, whose only markup is `code`. `canCopy` is for those that tell what to do. */
export function Prose({ text, canCopy }: { text: string; canCopy?: boolean }) {
  return (
    <>
      {text
        .split(/`([^`]+)`/)
        .map((part, index) => (index % 2 ? <Phrase text={part} canCopy={canCopy} /> : part))}
    </>
  );
}

export function When({ time }: { time: string | null }) {
  if (!time) return <span class="muted">never</span>;
  return (
    <time dateTime={time} title={dateAndTime(time)}>
      {ago(time)}
    </time>
  );
}

/** The only way out of the dashboard. Any address but http(s) leaves plain text. */
export function OutLink(props: { href: string | null; class?: string; children: ComponentChildren }) {
  if (!props.href || !/^https?:\/\//i.test(props.href)) return <span>{props.children}</span>;
  return (
    <a class={`out ${props.class ?? ""}`} href={props.href} target="_blank" rel="noreferrer">
      {props.children}
      <Icon name="external" />
    </a>
  );
}

/** A link to an issue, a pull request or a commit. */
export function RepoLink(props: {
  url: string | null;
  kind: "issues" | "pull" | "commit";
  id: string | number;
}) {
  const { url, kind, id } = props;
  const [path, sign] = kind === "pull" && url?.endsWith("/-") ? ["merge_requests", "!"] : [kind, "#"];
  return (
    <OutLink href={url && `${url}/${path}/${encodeURIComponent(id)}`}>
      {kind === "commit" ? <code>{String(id).slice(0, 7)}</code> : `${sign}${id}`}
    </OutLink>
  );
}

/** What the addresses of a repository's commits and pull requests start with. */
export function pagesOf({ repo_url, repo_forge }: { repo_url: string | null; repo_forge: string | null }) {
  return repo_url && repo_forge === "gitlab" ? `${repo_url}/-` : repo_url;
}

/** Names and values; what is not known is left out. */
export function Facts({ facts }: { facts: Record<string, ComponentChildren> }) {
  return (
    <dl class="facts">
      {Object.entries(facts)
        .filter(([, value]) => value || value === 0)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
