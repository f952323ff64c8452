import type { ComponentChildren } from "preact";
import type { Tone } from "../../parts/badges";
import { Icon, type IconName } from "../../parts/icon";

export function Answer(props: {
  topic: string;
  tone: Tone;
  icon: IconName;
  answer: string;
  action?: [text: string, href: string];
  children: ComponentChildren;
}) {
  return (
    <section class={`card answer tone-${props.tone}`} aria-label={props.topic}>
      <p class="topic">
        <Icon name={props.icon} />
        {props.topic}
      </p>
      <h2 class="clamp">{props.answer}</h2>
      {props.children}
      {props.action && (
        <a class="action" href={props.action[1]}>
          {props.action[0]}
          <Icon name="arrow" />
        </a>
      )}
    </section>
  );
}
