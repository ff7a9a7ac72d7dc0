// `repeat from wins = 0 until wins >= 3 { … }`, and what one of its turns may do.
import type { IOrAlt } from "chevrotain";
import type { ActionArm, Assignment, Expression, LoopLine } from "../ast.ts";
import { KEYWORD as k, TOKEN as t } from "../tokens.ts";
import { ControlGrammar } from "./control.ts";

const FORMS = "A line of a loop changes one of its values, as in wins += 1, or starts with let, if or match.";

export abstract class LoopGrammar extends ControlGrammar {
  protected readonly loop = this.RULE("loop", (): Expression => {
    const start = this.CONSUME(k.repeat).startOffset;
    this.CONSUME(k.from);
    const outerStops = this.nameStops;
    this.nameStops = [...outerStops, k.until];
    const values = this.separated(() => this.SUBRULE(this.assignment));
    this.nameStops = outerStops;
    this.need(k.until);
    const until = this.SUBRULE(this.formula);
    return { type: "loop", values, until, lines: this.SUBRULE(this.loopBlock), ...this.spanFrom(start) };
  });

  private readonly loopBlock = this.RULE("loopBlock", (): LoopLine[] => {
    const known = this.found.length;
    const lines = this.nested(
      () => this.block(this.loopLine, FORMS),
      () => [],
    );
    // The loop is one formula, and a mistake in any of its lines spoils that.
    this.isDamaged ||= this.found.length > known;
    return lines;
  });

  private readonly loopLine = this.RULE("loopLine", (): LoopLine =>
    this.OR<IOrAlt<LoopLine>[]>([
      { ALT: () => this.SUBRULE(this.assignment) },
      { ALT: () => this.SUBRULE(this.naming) },
      { ALT: () => this.SUBRULE(this.ifLine) },
      { ALT: () => this.SUBRULE(this.matchLine) },
    ]),
  );

  /** A block, or one line. */
  private readonly loopLines = this.RULE("loopLines", (): LoopLine[] => {
    if (!this.expects("A line such as wins += 1", t.LeftBrace, t.Word, k.let, k.if, k.match)) return [];
    return this.nested(
      () =>
        this.OR([{ ALT: () => this.SUBRULE(this.loopBlock) }, { ALT: () => [this.SUBRULE(this.loopLine)] }]),
      () => [],
    );
  });

  private readonly assignment = this.RULE("assignment", (): Assignment => {
    const start = this.start();
    const name = this.SUBRULE(this.name);
    const sign = this.OPTION(() =>
      this.OR([{ ALT: () => this.CONSUME(t.Plus) }, { ALT: () => this.CONSUME(t.Minus) }]),
    );
    const operator = sign === undefined ? "=" : sign.tokenType === t.Plus ? "+=" : "-=";
    this.need(t.Equals);
    const value = this.SUBRULE(this.formula);
    return { type: "assignment", name, operator, value, damaged: false, ...this.spanFrom(start) };
  });

  private readonly naming = this.RULE("naming", (): LoopLine => {
    const start = this.CONSUME(k.let).startOffset;
    const { name, value } = this.nameAndValue();
    return { type: "assignment", name, operator: "let", value, damaged: false, ...this.spanFrom(start) };
  });

  private readonly ifLine = this.RULE("ifLine", (): LoopLine => {
    const start = this.CONSUME(k.if).startOffset;
    const condition = this.SUBRULE(this.formula);
    this.took(k.then, 1);
    const lines = this.SUBRULE(this.loopLines);
    const otherwise = this.OPTION(() => this.CONSUME(k.else) && this.SUBRULE2(this.loopLines)) ?? [];
    return { type: "if line", condition, lines, otherwise, damaged: false, ...this.spanFrom(start) };
  });

  private readonly matchLine = this.RULE("matchLine", (): LoopLine => {
    const start = this.CONSUME(k.match).startOffset;
    return {
      type: "match line",
      ...this.subjectAndArms(this.actionArm),
      damaged: false,
      ...this.spanFrom(start),
    };
  });

  private readonly actionArm = this.RULE("actionArm", (hasSubject: boolean): ActionArm => {
    const start = this.start();
    const patterns = this.SUBRULE(this.patterns, { ARGS: [hasSubject] });
    return { type: "action arm", patterns, lines: this.SUBRULE(this.loopLines), ...this.spanFrom(start) };
  });
}
