import { useState } from "preact/hooks";
import { call, type Schemas } from "../lib/api";
import { ErrorNotice, PageHead } from "../parts/layout";

export function Login({ session, onLogin }: { session: Schemas["Session"]; onLogin: () => void }) {
  const [error, setError] = useState<string>();
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const token = (new FormData(event.currentTarget as HTMLFormElement).get("token") as string).trim();
    call("post", "session", { body: JSON.stringify({ token }) }).then(onLogin, (reason: unknown) =>
      setError((reason as Error).message),
    );
  };
  return (
    <form class="card login" onSubmit={submit}>
      <img src="icon.svg" alt="" width={44} height={44} />
      {session.login === "token" ? (
        <>
          <PageHead title="Log in" />
          <label for="token">
            Token <span class="muted">(the daemon's REDHERRING_API_TOKEN)</span>
          </label>
          <input id="token" name="token" type="password" autocomplete="current-password" required autofocus />
          {error && <ErrorNotice error={error} />}
          <button class="button primary">Log in</button>
        </>
      ) : (
        <>
          <PageHead title="The dashboard is closed" />
          <p>
            Without a token, it opens only for a trial on the daemon's own machine. Set{" "}
            <code>REDHERRING_API_TOKEN</code>, restart the daemon, and log in with that token.
          </p>
        </>
      )}
    </form>
  );
}
