/** The frame around every page, and the login in front of them. */
import { useEffect, useRef } from "preact/hooks";
import { call, sessionEvents } from "../lib/api";
import { plural } from "../lib/format";
import { useApi } from "../lib/remote";
import { link, returnTo, useRoute } from "../lib/route";
import { Icon } from "../parts/icon";
import { Loaded } from "../parts/layout";
import { Health } from "./health";
import { Login } from "./login";
import { Page, sections } from "./pages";
import { usePagePosition } from "./scroll";
import { ThemeButton } from "./theme";

const emptyPollMilliseconds = 3000;

function Content({ path }: { path: string[] }) {
  const remote = useApi("status");
  const isEmpty = remote.data?.jobs === 0;
  useEffect(() => {
    const timer = isEmpty ? setInterval(remote.retry, emptyPollMilliseconds) : undefined;
    return () => clearInterval(timer);
  }, [isEmpty]);
  return (
    <Loaded remote={{ ...remote, busy: false }}>
      {(status) => (
        <>
          <Health status={status} />
          <Page key={path.join("/")} path={path} isEmpty={isEmpty} />
          <p class="colophon">
            redherring {status.version} · {plural(status.catalog.signatures, "signature")} · Times are in UTC
            {status.dry_run && " · Dry run: nothing is written to GitHub or GitLab"}
          </p>
        </>
      )}
    </Loaded>
  );
}

function Navigation({ section }: { section: string }) {
  return (
    <nav aria-label="Pages">
      {sections.map(({ title, icon, paths, holdsWork }) => (
        <a
          {...(holdsWork ? returnTo([paths[0]]) : { href: link([paths[0]]) })}
          aria-current={paths.includes(section) ? "page" : undefined}
        >
          <Icon name={icon} />
          {title}
        </a>
      ))}
    </nav>
  );
}

export function App() {
  const { path } = useRoute();
  const session = useApi("session");
  const { authenticated, login, demo } = session.data ?? {};
  const main = useRef<HTMLElement>(null);

  useEffect(() => sessionEvents.addEventListener("expired", session.retry), []);
  usePagePosition(path.join("/"), main);

  return (
    <>
      <header>
        <button class="button skip" onClick={() => main.current?.focus()}>
          Skip to the content
        </button>
        {demo && (
          <p class="demo">
            <b>Demo.</b> All of this data is made up.
          </p>
        )}
        <div class="bar">
          <a class="brand" href={link([])}>
            <img src="icon.svg" alt="" width={26} height={26} />
            redherring
          </a>
          {authenticated && <Navigation section={path[0] ?? ""} />}
          <ThemeButton />
          {authenticated && login === "token" && (
            <button
              class="button quiet"
              onClick={() => void call("delete", "session").then(session.retry, session.retry)}
            >
              <Icon name="leave" />
              Log out
            </button>
          )}
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        <Loaded remote={session}>
          {(data) =>
            data.authenticated ? <Content path={path} /> : <Login session={data} onLogin={session.retry} />
          }
        </Loaded>
      </main>
    </>
  );
}
