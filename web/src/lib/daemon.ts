/** How this daemon was started, for the pages that depend on it. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Schemas } from "./api";
import { shellQuoted } from "./shell";

export const Daemon = createContext({
  installation: null as Schemas["Status"]["installation"],
  catalogVersion: "",
  hasToken: false,
});

/** " --db /var/lib/redherring.db", or nothing for the demo. */
export function useDatabaseFlag(): string {
  const database = useContext(Daemon).installation?.database;
  if (!database) return "";
  return ` --db ${/^[\w/.:@-]+$/.test(database) ? database : shellQuoted(database)}`;
}
