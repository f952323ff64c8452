/** How this daemon was started, for pages that show commands to run beside it. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Schemas } from "./api";

export const Daemon = createContext<{ installation: Schemas["Status"]["installation"]; hasToken: boolean }>({
  installation: null,
  hasToken: false,
});

/** " --db /var/lib/redherring.db", or nothing for the demo. */
export function useDatabaseFlag(): string {
  const database = useContext(Daemon).installation?.database;
  if (!database) return "";
  return ` --db ${/^[\w/.:@-]+$/.test(database) ? database : `'${database.replaceAll("'", "'\\''")}'`}`;
}
