import { useState } from "preact/hooks";
import { useCopy } from "../lib/copy";
import { type CsvRow, toCsv } from "../lib/csv";
import { download } from "../lib/download";
import { changeInPlace, linkHere, parameter } from "../lib/route";
import { Icon } from "./icon";
import { ErrorNotice } from "./layout";

export function Select<T extends string>(props: {
  label: string;
  value: T;
  options: (readonly [value: T, text: string])[];
  onChange: (value: T) => void;
}) {
  return (
    <select
      aria-label={props.label}
      value={props.value}
      onChange={(event) => props.onChange(event.currentTarget.value as T)}
    >
      {props.options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** Links that set one parameter of the address. The first is its default. */
export function Tabs({ label, name, tabs }: { label: string; name: string; tabs: Record<string, string> }) {
  const values = Object.keys(tabs);
  const current = values.find((value) => value === parameter(name)) ?? values[0];
  return (
    <div class="tabs" role="group" aria-label={label}>
      {values.map((value, index) => (
        <a key={value} href={linkHere({ [name]: index > 0 ? value : "" })} aria-current={value === current}>
          {tabs[value]}
        </a>
      ))}
    </div>
  );
}

export function VerdictTabs() {
  const tabs = { all: "All", flake: "Flake", environment: "Environment", code: "Code", unknown: "Unknown" };
  return <Tabs label="Verdict" name="verdict" tabs={tabs} />;
}

/** Sets the address's `q` as the reader types. */
export function FindBox({ label, placeholder }: { label: string; placeholder: string }) {
  return (
    <label class="field">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        value={parameter("q") ?? ""}
        onInput={(event) => changeInPlace({ q: event.currentTarget.value })}
      />
    </label>
  );
}

/** Text to paste elsewhere, with a button that copies it. */
export function Snippet({ text }: { text: string }) {
  const { source, copy, isCopied } = useCopy<HTMLPreElement>();
  return (
    <div class="snippet">
      <pre ref={source}>{text}</pre>
      <button class="button" onClick={copy} aria-live="polite">
        <Icon name={isCopied ? "check" : "copy"} />
        {isCopied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}

/** `rows` gives the whole table, not only the part on show. Leave it out until that is loaded. */
export function CsvButton({ name, rows }: { name: string; rows?: () => CsvRow[] | Promise<CsvRow[]> }) {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  const save = async () => {
    if (!rows) return;
    setState({ busy: true });
    try {
      download(`redherring-${name}.csv`, "text/csv", toCsv(await rows()));
      setState({});
    } catch (error) {
      setState({ error: (error as Error).message });
    }
  };
  return (
    <>
      <button
        class="button"
        aria-label={`CSV of ${name}`}
        disabled={!rows || state.busy}
        onClick={() => void save()}
      >
        <Icon name={state.busy ? "clock" : "download"} />
        CSV
      </button>
      {state.error && <ErrorNotice error={state.error} />}
    </>
  );
}
