import {
  type Casting,
  type Explanation,
  IN_CASE_HEADING,
  type OutcomeLine,
  type Step,
} from "@spellwright/lang/present/explanation/shape.ts";
import type { VNode } from "preact";
import { ShareBar } from "./chart.tsx";
import { Isolated, Text } from "./text.tsx";
import { useWords } from "./words.ts";

function Outcome({ label, when, share, percent, wanted }: OutcomeLine): VNode {
  return (
    <li class={wanted ? "wanted" : undefined}>
      <span>
        <bdi>{label}</bdi>{" "}
        {when && (
          <small>
            <Isolated>{when}</Isolated>
          </small>
        )}
      </span>
      <ShareBar share={share} />
      <b dir="ltr">{percent}</b>
    </li>
  );
}

function StepView({ label, amount, notes, lines, outcomes, formula }: Step): VNode {
  const say = useWords();
  const wanted = outcomes.filter((outcome) => outcome.wanted).map((outcome) => `“${outcome.label}”`);
  return (
    <div class="step">
      <h3>
        <bdi>{label}</bdi>{" "}
        <b>
          <Isolated>{amount}</Isolated>
        </b>{" "}
        {wanted.length > 0 && <small>{say("chance of …", wanted.join(` ${say("or")} `))}</small>}
      </h3>
      {notes.map((note) => (
        <p dir="auto">
          <Text>{note}</Text>
        </p>
      ))}
      {lines.length > 0 && (
        <ul class="sum">
          {lines.map((line) => (
            <li>
              <span>{line.sign}</span>{" "}
              <b>
                <bdi>{line.amount}</bdi>
              </b>{" "}
              <span>
                <Isolated>{line.label}</Isolated>
              </span>
            </li>
          ))}
        </ul>
      )}
      {outcomes.length > 0 && (
        <ul class="outcomes">
          {outcomes.map((outcome) => (
            <Outcome {...outcome} />
          ))}
        </ul>
      )}
      {formula !== undefined && <code dir="ltr">{formula}</code>}
    </div>
  );
}

export function ExplanationView({ explanation }: { readonly explanation: Explanation }): VNode {
  return (
    <div class="explanation">
      {explanation.steps.map((step) => (
        <StepView {...step} />
      ))}
    </div>
  );
}

/** One casting: what came of it, and then the dice. */
export function CastingView({ casting }: { readonly casting: Casting }): VNode {
  const { obstacles, throws, verdicts, results, inCase } = casting;
  return (
    <div class="casting">
      {obstacles.map((reason) => (
        <p class="problem blocked" dir="auto">
          <Text>{reason}</Text>
        </p>
      ))}
      {verdicts.map(({ label, outcome, wanted, text }) => (
        <p class={wanted ? "verdict wanted" : "verdict"} dir="auto">
          <span>{label}</span> <b>{outcome}</b> <Text>{text}</Text>
        </p>
      ))}
      {results.map(({ label, amount }) => (
        <p class="verdict wanted" dir="auto">
          <span>{label}</span>{" "}
          <b>
            <Text>{amount}</Text>
          </b>
        </p>
      ))}
      {inCase.length > 0 && (
        <p dir="auto">
          <small>
            {IN_CASE_HEADING}{" "}
            <Text>{inCase.map(({ label, amount }) => `${label} ${amount}`).join(" · ")}</Text>
          </small>
        </p>
      )}
      <ul class="throws">
        {throws.map(({ label, dice, faces, result, needs }) => (
          <li>
            <span>
              <bdi>{label}</bdi> <bdi dir="ltr">{dice}</bdi>
              {needs && <bdi dir="ltr">, needs {needs}</bdi>}
            </span>
            <span dir="ltr">
              {faces.map((face) => (
                <i>{face}</i>
              ))}
              {result !== "" && faces.join() !== result && <b>{faces.length > 0 ? `= ${result}` : result}</b>}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
