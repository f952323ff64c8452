import type { Schemas } from "../lib/api";
import { plural, sentence } from "../lib/format";
import { shellQuoted } from "../lib/shell";
import { Badge } from "./badges";
import { Snippet } from "./controls";
import { Card, Fold } from "./layout";
import { OutLink, Prose } from "./text";

type Fix = Schemas["Fix"];

function variablesOf({ env, ci }: Fix): string {
  const pairs = Object.entries(env);
  if (ci === "batch") return pairs.map(([name, value]) => `export ${name}=${shellQuoted(value)}`).join("\n");
  // A JSON string is YAML too, and keeps `0`, `no` and `^ucx` as text.
  const lines = pairs.map(([name, value]) => `  ${name}: ${JSON.stringify(value)}`);
  return [ci === "gitlab" ? "variables:" : "env:", ...lines].join("\n");
}

function OneFix({ fix }: { fix: Fix }) {
  const notes = {
    Cost: fix.cost,
    Also: fix.pass_through,
    "Proved with": fix.proof,
    For: fix.stacks.join(", "),
  };
  return (
    <div class="fix">
      <p>
        <Prose text={fix.summary} canCopy />{" "}
        {fix.proved ? (
          <Badge tone="good" icon="check">
            proved
          </Badge>
        ) : (
          <Badge tone="plain">advice</Badge>
        )}{" "}
        {fix.already_set && <Badge tone="warn">already set, and it still failed</Badge>}
      </p>
      {Object.keys(fix.env).length > 0 && <Snippet text={variablesOf(fix)} />}
      {fix.command && <Snippet text={fix.command} />}
      {Object.entries(notes).map(
        ([name, note]) =>
          note && (
            <p class="small muted">
              <Prose text={sentence(`${name}: ${note}`)} canCopy={name === "Also"} />
            </p>
          ),
      )}
    </div>
  );
}

type Props = { fixes: Fix[]; isOpen?: boolean };

export function FixList({ fixes: [best, ...others], isOpen }: Props) {
  return (
    <>
      {best && <OneFix fix={best} />}
      {others.length > 0 && (
        <Fold summary={plural(others.length, "alternative")} isOpen={isOpen}>
          {others.map((fix) => (
            <OneFix fix={fix} />
          ))}
        </Fold>
      )}
    </>
  );
}

export function Fixes(props: Props) {
  return props.fixes.length > 0 ? (
    <Card title="Fix">
      <FixList {...props} />
    </Card>
  ) : null;
}

export function References({ references }: { references: string[] }) {
  if (references.length === 0) return null;
  return (
    <Card title="References">
      <ul class="list small">
        {references.map((url) => (
          <li>
            <OutLink href={url}>{url.replace(/^https?:\/\//, "")}</OutLink>
          </li>
        ))}
      </ul>
    </Card>
  );
}
