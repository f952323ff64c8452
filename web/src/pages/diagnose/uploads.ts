/** Turns what was pasted, chosen or dropped into the bodies of requests. */

export interface Upload {
  name: string;
  size: number;
  /** A reload turns a file into an empty object. Null for what the browser would not open. */
  content: string | Blob | Record<string, never> | null;
}

export interface PlacedFile {
  /** With the folders that it came in. */
  path: string;
  file: File | null;
}

const mostBytes = 256 << 20;
/** A run of 256 jobs has a file for each of their steps. */
export const mostFiles = 10_000;

/** Throws an Error that says why it cannot be sent. */
export async function bodyOf({ content, size }: Upload): Promise<Blob | string> {
  if (size > mostBytes)
    throw new Error("it is larger than 256 MiB. `redherring classify` reads it on your machine");
  if (typeof content === "string") return content;
  const unopened = new Error("the browser cannot open it. It may have been moved, changed or protected");
  if (!content) throw unopened;
  if (!(content instanceof Blob))
    throw new Error("the browser forgot this file at the reload. Choose it again");
  // Sending a file that is gone would look like a daemon that does not answer.
  await content
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => Promise.reject(unopened));
  return content;
}

export function pastedUpload(text: string): Upload {
  return { name: "Pasted log", size: new Blob([text]).size, content: text };
}

function tarMember(path: string, type: "0" | "L", content: Blob): BlobPart[] {
  const header = new Uint8Array(512);
  const write = (offset: number, text: string) => header.set(new TextEncoder().encode(text), offset);
  const octal = (value: number, digits: number) => `${value.toString(8).padStart(digits, "0")}\0`;
  write(0, path);
  write(100, octal(0o644, 7) + octal(0, 7) + octal(0, 7) + octal(content.size, 11) + octal(0, 11));
  write(148, `        ${type}`);
  write(257, "ustar  ");
  write(
    148,
    octal(
      header.reduce((sum, byte) => sum + byte),
      6,
    ),
  );
  return [header, content, new Uint8Array(-content.size & 511)];
}

/** In GNU's format, in which a member of the type L holds the next one's name, of any length. */
function tar(files: { path: string; file: File }[]): Blob {
  const members = files.flatMap(({ path, file }) => [
    ...tarMember("././@LongLink", "L", new Blob([`${path}\0`])),
    ...tarMember("file", "0", file),
  ]);
  return new Blob([...members, new Uint8Array(1024)]);
}

function isHidden(path: string): boolean {
  return /\/(\.|__MACOSX\/)/.test(path);
}

/**
 * Each file goes by itself. Only the files of an unpacked run go together, as one archive for each folder that was
 * given: the daemon tells from their names which are jobs, and which are steps of a job.
 */
export function fileUploads(given: PlacedFile[]): Upload[] {
  const uploads: Upload[] = [];
  const runs = new Map<string, { path: string; file: File }[]>();
  const shown = given.filter(({ path }) => !isHidden(path));
  for (const { path, file } of shown.sort((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }))) {
    const [, folder, rest] = /^([^/]+)\/((?:.*\/)?(?:-?\d+_[^/]+|system)\.txt)$/.exec(path) ?? [];
    if (file && folder && rest) runs.set(folder, [...(runs.get(folder) ?? []), { path: rest, file }]);
    else uploads.push({ name: path, size: file?.size ?? 0, content: file });
  }
  const archives = [...runs].map(([name, files]) => ({ name, content: tar(files) }));
  return [...archives.map((archive) => ({ ...archive, size: archive.content.size })), ...uploads];
}

async function filesBelow(entry: FileSystemEntry, found: PlacedFile[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (isHidden(path) || found.length > mostFiles) return;
  try {
    if (entry.isFile) {
      found.push({
        path,
        file: await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)),
      });
      return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // Each call gives a part of the folder.
    const next = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    for (let part = await next(); part.length > 0; part = await next()) {
      for (const child of part) await filesBelow(child, found);
    }
  } catch {
    found.push({ path, file: null });
  }
}

/** Call it within the event, after which the browser empties `transfer`. */
export async function droppedFiles(transfer: DataTransfer): Promise<PlacedFile[]> {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const found: PlacedFile[] = [];
  for (const { entry, file } of items.map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }))) {
    if (entry?.isDirectory) await filesBelow(entry, found);
    else found.push({ path: file?.name ?? "A dropped file", file });
  }
  return found;
}
