/** A filter that takes one of the values that jobs have. */
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { count } from "../lib/format";
import { useLast, useRemote } from "../lib/remote";
import { change, parameter } from "../lib/route";
import { Select } from "./controls";

/** No value of a filter is blank. */
const findAnother = " ";

type Find = (part: string, signal: AbortSignal) => Promise<string[]>;

/** Suggests values as the reader types. `onDone` gets none where the reader gives up. */
function Finder({ label, find, onDone }: { label: string; find: Find; onDone: (value?: string) => void }) {
  const id = useId();
  const box = useRef<HTMLInputElement>(null);
  const [part, setPart] = useState("");
  const found = useRemote(part, (signal) => find(part, signal)).data;
  const suggestions = useLast(found);
  useLayoutEffect(() => box.current?.focus(), []);
  const choose = (text: string) => onDone(found?.length === 1 && text === part ? found[0] : text.trim());
  return (
    <>
      <input
        ref={box}
        list={id}
        aria-label={label}
        placeholder="Part of its name"
        onInput={(event) => setPart(event.currentTarget.value)}
        onChange={({ currentTarget: { value } }) => suggestions?.includes(value) && onDone(value)}
        onKeyDown={(event) => {
          if (event.key === "Enter") choose(event.currentTarget.value);
          if (event.key === "Escape") onDone();
        }}
      />
      <datalist id={id}>
        {suggestions?.map((value) => (
          <option value={value} />
        ))}
      </datalist>
    </>
  );
}

/** Where `values` are only the first of `total`, `find` looks among them all. */
export function Choice(props: {
  name: string;
  label: string;
  all: string;
  values?: string[];
  total?: number;
  find?: Find;
}) {
  const { name, label, values = [], total = 0, find } = props;
  const [isFinding, setFinding] = useState(false);
  const value = parameter(name) ?? "";
  // Another repository has other workflows, branches and jobs.
  const cleared = name === "repo" ? { workflow: "", branch: "", job: "" } : {};
  const choose = (next?: string) => {
    setFinding(next === findAnother);
    if (next !== undefined && next !== findAnother) change({ ...cleared, [name]: next });
  };
  // The list takes the keyboard back from the box that it replaces.
  useLayoutEffect(
    () => () => {
      if (isFinding) document.querySelector<HTMLElement>(`select[aria-label="${label}"]`)?.focus();
    },
    [isFinding],
  );
  if (isFinding && find) return <Finder label={label} find={find} onDone={choose} />;

  const options = [...new Set([...values, value])].filter(Boolean).map((one) => [one, one] as const);
  if (total > values.length)
    options.unshift([findAnother, `Find another… (${count(values.length)} of ${count(total)} are listed)`]);
  return <Select label={label} value={value} options={[["", props.all], ...options]} onChange={choose} />;
}
