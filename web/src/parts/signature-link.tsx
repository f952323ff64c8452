import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { link } from "../lib/route";

/** The repository whose failures the page shows, and whose own signatures its links therefore mean. */
export const SignaturesOf = createContext<string | undefined>(undefined);

/** Without children, it shows the id. */
export function SignatureLink({ id, children }: { id: string; children?: ComponentChildren }) {
  const of = useContext(SignaturesOf);
  return (
    <a href={link(["catalog", id], { of })} title={children ? id : undefined}>
      {children ?? <code>{id}</code>}
    </a>
  );
}
