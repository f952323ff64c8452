/** The frame around every page, and the login in front of them. */
import { useEffect, useRef, useState } from "preact/hooks";
import { call, type Schemas, sessionEvents } from "../lib/api";
import { Daemon } from "../lib/daemon";
import { plural, sentence } from "../lib/format";
import { useApi } from "../lib/remote";
import { link, returnTo, useRoute } from "../lib/route";
import { forgetVisits } from "../lib/visits";
import { Icon } from "../parts/icon";
import { ErrorNotice, Loaded, TryAgain } from "../parts/layout";
import { Health } from "./health";
import { Login } from "./login";
import { Page, sections } from "./pages";
import { usePagePosition } from "./scroll";
import { useStatus } from "./status";
import { ThemeButton } from "./theme";

function Content({ path, session }: { path: string[]; session: Schemas["Session"] }) {
  const { remote, outage } = useStatus(path.join("/"));
  return (
    <Loaded remote={remote}>
      {(status) => (
        <Daemon.Provider
          value={{
            installation: status.installation,
            catalogVersion: status.catalog.version,
            hasToken: session.login === "token",
          }}
        >
          <Health status={status} outage={outage} />
          <Page key={path.join("/")} path={path} isEmpty={status.jobs === 0} />
          <p class="colophon">
            redherring {status.version} · {plural(status.catalog.signatures, "signature")} · Times are in UTC
            {status.dry_run && " · Dry run: nothing is written to GitHub or GitLab"}
          </p>
        </Daemon.Provider>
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
  const [logOutError, setLogOutError] = useState<string>();
  const logOut = () => {
    setLogOutError(undefined);
    call("delete", "session").then(
      () => {
        forgetVisits();
        session.retry();
      },
      (error: unknown) => setLogOutError((error as Error).message),
    );
  };

  useEffect(() => setLogOutError(undefined), [authenticated]);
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
            <button class="button quiet" onClick={logOut}>
              <Icon name="leave" />
              Log out
            </button>
          )}
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        {authenticated && logOutError && (
          <ErrorNotice error={`Logging out failed. ${sentence(logOutError)} You are still logged in.`}>
            <TryAgain retry={logOut} />
          </ErrorNotice>
        )}
        <Loaded remote={session}>
          {(data) =>
            data.authenticated ? (
              <Content path={path} session={data} />
            ) : (
              <Login session={data} onLogin={session.retry} />
            )
          }
        </Loaded>
      </main>
    </>
  );
}
