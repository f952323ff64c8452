/** State that Back, Forward and a reload bring back. `visits.ts` holds it. */
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { presentVisit } from "./visits";

const Scope = createContext("");

/** Within it, names need only differ from each other. Every card is one. */
export function KeptScope({ name, children }: { name: string; children?: ComponentChildren }) {
  return <Scope.Provider value={`${useContext(Scope)}${name}/`}>{children}</Scope.Provider>;
}

/** As `useState`. Two values of a page must differ in their name or their scope. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const key = useContext(Scope) + name;
  const [, render] = useState({});
  const { values } = presentVisit();
  const keep = (value: T) => {
    presentVisit().values.set(key, value);
    render({});
  };
  return [values.has(key) ? (values.get(key) as T) : initial, keep];
}

/** For a number that is needed outside of rendering. */
export function remember(name: string, value: number): void {
  presentVisit().values.set(name, value);
}

export function remembered(name: string): number | undefined {
  return presentVisit().values.get(name) as number | undefined;
}
