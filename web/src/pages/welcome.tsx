/** What an empty database shows in place of a page that needs jobs. */
import { useContext } from "preact/hooks";
import { Daemon, useDatabaseFlag } from "../lib/daemon";
import { link } from "../lib/route";
import { shellQuoted } from "../lib/shell";
import { Snippet } from "../parts/controls";
import { Card, PageHead } from "../parts/layout";

export function WelcomePage() {
  const { hasToken } = useContext(Daemon);
  const database = useDatabaseFlag();
  const login = hasToken ? '-H "Authorization: Bearer $REDHERRING_API_TOKEN" ' : "";
  const logs = new URL("api/v1/logs?repo=OWNER/REPO", location.href).href;
  return (
    <>
      <PageHead title="No jobs yet" about="Choose a way to bring them in. This page fills by itself." />
      <div class="ways">
        <Card title="Import the last 30 days" about="Reads with GITHUB_TOKEN and never writes.">
          <Snippet text={`redherring backfill OWNER/REPO${database}`} />
        </Card>
        <Card
          title="Watch a repository"
          about="Start the daemon with this flag, and it polls GitHub, even from behind a firewall."
        >
          <Snippet text={`redherring serve --watch OWNER/REPO${database}`} />
        </Card>
        <Card title="Serve a whole organisation" about="Creates a GitHub App, which sends each job here.">
          <Snippet text="redherring setup" />
        </Card>
        <Card
          title="Upload a log"
          about={hasToken ? "From any CI, with the daemon's token in REDHERRING_API_TOKEN." : "From any CI."}
        >
          <Snippet text={`curl ${login}--data-binary @job.log ${shellQuoted(logs)}`} />
        </Card>
      </div>
      <p class="muted">
        Meanwhile, <a href={link(["diagnose"])}>diagnose a log</a>,{" "}
        <a href={link(["catalog"])}>browse the catalog</a>, or look around made-up data with{" "}
        <code>redherring serve --demo</code>.
      </p>
    </>
  );
}
