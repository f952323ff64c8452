/**
 * What the address cannot hold: a pasted log, a draft, the rows shown, how far the page was scrolled.
 *
 * Each entry of the browser's history is a visit, and keeps such values for Back and Forward. A new visit starts
 * empty, unless it only changes the page's parameters or resumes the page: it then starts with a copy. The values
 * live in memory, and wait in the tab's `sessionStorage` during a reload, as far as they are JSON and fit.
 */
import { withStorage } from "./storage";

interface Visit {
  id: string;
  /** The address's fragment. */
  address: string;
  scroll: number;
  values: Map<string, unknown>;
}

const mostVisits = 100;
const storageKey = "redherring-visits";

/** The present one is last. */
let visits: Visit[] = [];
let present: Visit | undefined;
let resumedAddress: string | undefined;
let isScrollPending = true;

function pageOf(address: string): string {
  return address.replace(/^#\/*|\?.*/g, "");
}

/** The latest visit to the page of this address. */
export function lastVisit(address: string): Visit | undefined {
  return visits.filter((visit) => pageOf(visit.address) === pageOf(address)).at(-1);
}

function startVisit(): Visit {
  const address = location.hash;
  const isSamePage = present !== undefined && pageOf(present.address) === pageOf(address);
  const earlier = isSamePage || address === resumedAddress ? lastVisit(address) : undefined;
  const id = Math.random().toString(36);
  history.replaceState({ visit: id }, "");
  return { id, address, scroll: earlier?.scroll ?? 0, values: new Map(earlier?.values) };
}

function noteScroll(): void {
  if (present && !isScrollPending) present.scroll = scrollY;
}

export function presentVisit(): Visit {
  const id = (history.state as { visit?: string } | null)?.visit;
  if (!present || present.id !== id) {
    // The page that is being left is still on show.
    noteScroll();
    const visit = visits.find((each) => each.id === id) ?? startVisit();
    visits = [...visits.filter((each) => each !== visit), visit].slice(-mostVisits);
    present = visit;
    resumedAddress = undefined;
    isScrollPending = true;
  }
  present.address = location.hash;
  return present;
}

/** Makes the link that is being followed open its page as that was left. */
export function resumePage(address: string): void {
  resumedAddress = address;
}

/** From now on, the window's position is the reader's choice. */
export function endScrollRestoration(): void {
  isScrollPending = false;
}

export function forgetVisits(): void {
  visits = [];
  present = undefined;
  // A page that the browser kept alive for Back has saved them, and never loaded them again.
  withStorage(() => sessionStorage.removeItem(storageKey));
}

type Saved = Omit<Visit, "values"> & { values: [string, unknown][] };

export function loadVisits(): void {
  withStorage(() => {
    const saved = JSON.parse(sessionStorage.getItem(storageKey) ?? "[]") as Saved[];
    sessionStorage.removeItem(storageKey);
    visits = saved.map((visit) => ({ ...visit, values: new Map(visit.values) }));
  });
}

/** Every browser stores this much. */
const mostSavedCharacters = 2_000_000;

/** Where not all values fit, those of older visits are left out. */
export function saveVisits(): void {
  noteScroll();
  let room = mostSavedCharacters;
  const fits = (value: unknown) => {
    const size = JSON.stringify(value).length;
    if (size > room) return false;
    room -= size;
    return true;
  };
  const saved = [...visits].reverse().map((visit) => ({ ...visit, values: [...visit.values].filter(fits) }));
  withStorage(() => sessionStorage.setItem(storageKey, JSON.stringify(saved.reverse())));
}
