/** Which page an address shows. */
import type { ComponentChildren } from "preact";
import { link } from "../lib/route";
import { CatalogPage } from "../pages/catalog";
import { DraftPage } from "../pages/diagnose/draft";
import { DiagnosePage } from "../pages/diagnose/page";
import { FailurePage } from "../pages/failure";
import { FailuresPage } from "../pages/failures";
import { HostPage } from "../pages/host";
import { HostsPage } from "../pages/hosts/page";
import { OverviewPage } from "../pages/overview/page";
import { ProblemPage } from "../pages/problem";
import { SearchPage } from "../pages/search";
import { SignaturePage } from "../pages/signature";
import { TestsPage } from "../pages/tests/list";
import { TestPage } from "../pages/tests/test";
import { WelcomePage } from "../pages/welcome";
import type { IconName } from "../parts/icon";
import { PageHead } from "../parts/layout";

interface Section {
  title: string;
  icon: IconName;
  paths: [string, ...string[]];
  /** Its link opens it as it was left. */
  holdsWork?: boolean;
}

export const sections: Section[] = [
  { title: "Overview", icon: "chart", paths: ["", "problems"] },
  { title: "Tests", icon: "flask", paths: ["tests"] },
  { title: "Hosts", icon: "host", paths: ["hosts", "nodes"] },
  { title: "Failures", icon: "cross", paths: ["failures"] },
  { title: "Search", icon: "search", paths: ["search"] },
  { title: "Catalog", icon: "book", paths: ["catalog"] },
  { title: "Diagnose", icon: "pulse", paths: ["diagnose"], holdsWork: true },
];

export function Page({ path, isEmpty }: { path: string[]; isEmpty: boolean }): ComponentChildren {
  const [section = "", name, repoName, id, parent] = path;
  const job = name && repoName && id ? { repo: `${name}/${repoName}`, id } : undefined;
  if (section === "catalog") return name ? <SignaturePage id={name} /> : <CatalogPage />;
  if (section === "diagnose") return job ? <DraftPage {...job} /> : <DiagnosePage />;
  if (isEmpty) return <WelcomePage />;
  if (section === "" || section === "problems") return name ? <ProblemPage id={name} /> : <OverviewPage />;
  if (section === "hosts" || section === "nodes") {
    return name ? <HostPage kind={section === "nodes" ? "node" : "host"} name={name} /> : <HostsPage />;
  }
  if (section === "tests")
    return job ? <TestPage repo={job.repo} name={job.id} parent={parent} /> : <TestsPage />;
  if (section === "failures") return job ? <FailurePage {...job} /> : <FailuresPage />;
  if (section === "search") return <SearchPage />;
  return <PageHead title="No such page" about={<a href={link([])}>Go to the overview</a>} />;
}
