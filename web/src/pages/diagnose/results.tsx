/** Sends the logs one after another, and shows what could not be read, then what failed, then what passed. */
import { useContext, useId, useState } from "preact/hooks";
import { call, mayPass, type Schemas, type Verdict } from "../../lib/api";
import { Daemon } from "../../lib/daemon";
import { type Hit, hitsOfJob } from "../../lib/failures";
import { count, percent, plural, ratio, sentence, sum } from "../../lib/format";
import { KeptScope, useKept } from "../../lib/kept";
import { parameter } from "../../lib/route";
import { VerdictBadge } from "../../parts/badges";
import { Diagnosis } from "../../parts/diagnosis";
import { Card, CardsOf, Loaded, Notice, TryAgain } from "../../parts/layout";
import { SignaturesOf } from "../../parts/signature-link";
import { useFirstRows } from "../../parts/table";
import { Prose } from "../../parts/text";
import { Draft } from "./draft";
import { useKeptAnswer } from "./kept-answer";
import { bodyOf, type Upload } from "./uploads";

interface Job {
  name: string;
  diagnosis: Schemas["Diagnosed"]["jobs"][number];
  /** Its upload's place among the uploads, and its own among that upload's jobs. */
  upload: number;
  index: number;
}

export interface Given {
  uploads: Upload[];
  /** Differs each time that logs are given. */
  serial: number;
}

interface Outcome {
  jobs: Job[];
  unread: { name: string; reason: string; mayPass?: boolean }[];
}

type Progress = { upload: number; bytes: number };

async function diagnoseAll(uploads: Upload[], signal: AbortSignal, show: (progress: Progress) => void) {
  const outcome: Outcome = { jobs: [], unread: [] };
  const query = { repo: parameter("repo") };
  for (const [upload, source] of uploads.entries()) {
    signal.throwIfAborted();
    const onProgress = (bytes: number) => show({ upload, bytes });
    const pathOf = (file: string | null) => (file ? `${source.name}/${file}` : source.name);
    onProgress(0);
    try {
      const reply = await call("post", "diagnose", { query, body: await bodyOf(source), signal, onProgress });
      reply.jobs.forEach((diagnosis, index) => {
        const path = pathOf(diagnosis.file);
        const name = diagnosis.job && uploads.length > 1 ? `${diagnosis.job} (${path})` : diagnosis.job;
        outcome.jobs.push({ name: name ?? path, diagnosis, upload, index });
      });
      outcome.unread.push(...reply.unread.map(({ file, reason }) => ({ name: pathOf(file), reason })));
    } catch (error) {
      outcome.unread.push({ name: source.name, reason: (error as Error).message, mayPass: mayPass(error) });
    }
  }
  return outcome;
}

function Sending({ uploads, progress: { upload, bytes } }: { uploads: Upload[]; progress: Progress }) {
  const sizes = uploads.map(({ size }) => size);
  const { name = "", size = 0 } = uploads[upload] ?? {};
  const isSent = bytes >= size;
  const sent = sum(sizes.slice(0, upload)) + bytes;
  // A bar without a value shows work of unknown length.
  const bar = sent < sum(sizes) ? { value: sent, max: sum(sizes) } : {};
  return (
    <div class="card" aria-busy>
      <p class="row">
        <progress key={"value" in bar} aria-label="Progress" {...bar} />
        {isSent ? `Diagnosing ${name}` : `Sending ${name}: ${percent(ratio(bytes, size))}`}
        {uploads.length > 1 && ` (file ${count(upload + 1)} of ${count(uploads.length)})`}
      </p>
    </div>
  );
}

function Unread({ unread, retry }: { unread: Outcome["unread"]; retry: () => void }) {
  const [shown, more] = useFirstRows(unread, 20);
  if (unread.length === 0) return null;
  return (
    <Notice
      tone="bad"
      icon="alert"
      role="alert"
      title={`${plural(unread.length, "file")} could not be read.`}
    >
      {unread.some((file) => file.mayPass) && <TryAgain retry={retry} />}
      {shown.map(({ name, reason }) => (
        <p class="keep-lines">
          <code>{name}</code>: <Prose text={sentence(reason)} />
        </p>
      ))}
      {more}
    </Notice>
  );
}

/** A draft belongs to a fingerprint, and so is still there when the same failure is diagnosed again. */
function JobResult({ job, given, isAlone }: { job: Job; given: Given; isAlone: boolean }) {
  const { name, diagnosis, index } = job;
  const repo = parameter("repo");
  const heading = useId();
  const [fingerprint, setFingerprint] = useKept<string | null>("drafted", null);
  const drafted = hitsOfJob(diagnosis).find((hit) => hit.fingerprint === fingerprint);
  const draftButton = (hit: Hit) => {
    const isOpen = hit.fingerprint === fingerprint;
    const toggle = () => setFingerprint(isOpen ? null : hit.fingerprint);
    return (
      <button class="button primary" aria-expanded={isOpen} onClick={toggle}>
        Draft a signature
      </button>
    );
  };
  return (
    <>
      <h2 id={heading} class="row result">
        {name} <VerdictBadge verdict={diagnosis.verdict} />
      </h2>
      <CardsOf.Provider value={isAlone ? "" : heading}>
        <SignaturesOf.Provider value={repo}>
          <KeptScope key={given.serial} name={String(given.serial)}>
            <Diagnosis diagnosis={diagnosis} draftButton={draftButton} />
          </KeptScope>
        </SignaturesOf.Provider>
      </CardsOf.Provider>
      {fingerprint && drafted && (
        <KeptScope key={fingerprint} name={fingerprint}>
          <Draft
            query={{ repo, index, line: drafted.cause?.line ?? undefined }}
            upload={given.uploads[job.upload]}
            example={drafted.cause?.text}
          />
        </KeptScope>
      )}
    </>
  );
}

const gravestFirst: Verdict[] = ["code", "unknown", "environment", "flake", "passed"];

function Jobs({ outcome: { jobs, unread }, given }: { outcome: Outcome; given: Given }) {
  const isAlone = jobs.length + unread.length === 1;
  const hasNothingToTell = ({ diagnosis: { verdict, recovered, notices } }: Job) =>
    !isAlone && verdict === "passed" && recovered.length + notices.length === 0;
  const rank = (job: Job) => gravestFirst.indexOf(job.diagnosis.verdict);
  const telling = jobs.filter((job) => !hasNothingToTell(job)).sort((a, b) => rank(a) - rank(b));
  const passed = jobs.filter(hasNothingToTell);
  const failed = jobs.filter((job) => job.diagnosis.verdict !== "passed").length;
  const [shown, more] = useFirstRows(telling, 10);
  return (
    <>
      {!isAlone && jobs.length > 0 && (
        <p role="status">
          <b>
            {count(failed)} of {plural(jobs.length, "job")} failed.
          </b>{" "}
          {unread.length > 0 && "That leaves out what could not be read. "}
          {failed > 1 && "The gravest come first."}
        </p>
      )}
      {shown.map((job) => (
        <KeptScope key={`${job.upload} ${job.index}`} name={`job ${job.upload} ${job.index}`}>
          <JobResult job={job} given={given} isAlone={telling.length === 1} />
        </KeptScope>
      ))}
      {more}
      {passed.length > 0 && (
        <Card title="Passed" about={plural(passed.length, "job")}>
          <ul class="names">
            {passed.map(({ name }) => (
              <li>{name}</li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

export function Results(given: Given) {
  const { uploads, serial } = given;
  const [progress, setProgress] = useState<Progress>({ upload: 0, bytes: 0 });
  const remote = useKeptAnswer(
    [serial, parameter("repo"), useContext(Daemon).catalogVersion],
    (signal) => diagnoseAll(uploads, signal, setProgress),
    ({ unread }) => !unread.some((file) => file.mayPass),
  );
  if (remote.busy) return <Sending uploads={uploads} progress={progress} />;
  return (
    <Loaded remote={remote}>
      {(outcome) => (
        <>
          <Unread unread={outcome.unread} retry={remote.retry} />
          <Jobs outcome={outcome} given={given} />
        </>
      )}
    </Loaded>
  );
}
