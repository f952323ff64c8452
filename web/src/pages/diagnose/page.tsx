import { useEffect, useState } from "preact/hooks";
import { count } from "../../lib/format";
import { useKept } from "../../lib/kept";
import { useApi } from "../../lib/remote";
import { addVisit, change, parameter } from "../../lib/route";
import { Select } from "../../parts/controls";
import { Icon } from "../../parts/icon";
import { ErrorNotice, PageHead } from "../../parts/layout";
import { type Given, Results } from "./results";
import { droppedFiles, fileUploads, mostFiles, pastedUpload, type PlacedFile, type Upload } from "./uploads";

function RepositoryChoice() {
  const repo = parameter("repo") ?? "";
  const repos = [...new Set([...(useApi("filters").data?.repos ?? []), repo])].filter(Boolean);
  if (repos.length === 0) return null;
  return (
    <div class="row small muted">
      Also use the signatures of
      <Select
        label="Repository"
        value={repo}
        options={[["", "No repository"], ...repos.map((name) => [name, name] as const)]}
        onChange={(name) => change({ repo: name, workflow: "", branch: "" })}
      />
    </div>
  );
}

function Chooser(props: { isForFolder?: boolean; onChoose: (files: PlacedFile[]) => void }) {
  return (
    <label class="button">
      <Icon name="upload" />
      {props.isForFolder ? "Choose a folder" : "Choose a file"}
      <input
        class="unseen"
        type="file"
        multiple
        {...(props.isForFolder && { webkitdirectory: true })}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          input.value = "";
          props.onChoose(files.map((file) => ({ path: file.webkitRelativePath || file.name, file })));
        }}
      />
    </label>
  );
}

/** Takes files anywhere in the window: beside the box, the browser would open them in place of the page. */
function useDrop(onFiles: (files: PlacedFile[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listeners = new AbortController();
    const listen = (event: DragEvent) => {
      const transfer = event.dataTransfer;
      if (!transfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") void droppedFiles(transfer).then(onFiles);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, listen, { signal: listeners.signal });
    return () => listeners.abort();
  }, [onFiles]);
  return isOver;
}

export function DiagnosePage() {
  const [text, setText] = useKept("text", "");
  const [given, setGiven] = useKept<Given | null>("given", null);
  const [refusal, setRefusal] = useState<string>();
  const diagnose = (uploads: Upload[]) => {
    if (given) addVisit();
    setRefusal(undefined);
    setGiven({ uploads, serial: Date.now() });
  };
  const takeFiles = (files: PlacedFile[]) => {
    if (files.length > mostFiles) {
      setRefusal(
        `these are over ${count(mostFiles)} files. \`redherring classify\` reads them on your machine`,
      );
      return;
    }
    const uploads = fileUploads(files);
    if (uploads.length > 0) diagnose(uploads);
    else setRefusal("this folder holds no logs");
  };
  const isOver = useDrop(takeFiles);
  const clear = () => {
    addVisit();
    setText("");
    setGiven(null);
  };
  return (
    <>
      <PageHead title="Diagnose" about="Paste a log, or drop files or folders. The daemon stores nothing.">
        <RepositoryChoice />
      </PageHead>
      <form
        class={isOver ? "drop over" : "drop"}
        onSubmit={(event) => {
          event.preventDefault();
          diagnose([pastedUpload(text)]);
        }}
      >
        <textarea
          aria-label="Log"
          placeholder="A job's log, or only the lines around the error"
          rows={given ? 4 : 14}
          required
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === "Enter" && (event.ctrlKey || event.metaKey))
              event.currentTarget.form?.requestSubmit();
          }}
        />
        <div class="row">
          <button class="button primary">Diagnose</button>
          <Chooser onChoose={takeFiles} />
          <Chooser onChoose={takeFiles} isForFolder />
          {given && (
            <button type="button" class="button" onClick={clear}>
              Clear
            </button>
          )}
          <span class="small muted">Plain, compressed, or a run's zip, up to 256 MiB each</span>
        </div>
      </form>
      {refusal ? <ErrorNotice error={refusal} /> : given && <Results {...given} />}
    </>
  );
}
