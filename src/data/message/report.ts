import { flag, list, quantity, text } from "../fields.ts";

/** A line of plain text, with the working behind it. */
export interface ReportLine {
  text: string;
  working?: string;
  stressed?: boolean;
}

/** What time did to one fighter. `hp` and `dp` are changes, and `healed` counts the wounds that are gone. */
export interface ReportedFate extends Record<"hp" | "hpLeft" | "dp" | "healed", number> {
  actor: string;
  name: string;
}

export interface ReportedPassage {
  seconds: number;
  fates: ReportedFate[];
  /** What else the days did to each member of the party. */
  notes: { actor: string; name: string; text: string; bad: boolean }[];
}

const amount = () => quantity(0, -Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** The outcome of a battle round, a volley, one of the GM's rolls or time passed. Nobody has to answer it. */
const schema = () => ({
  /** Its page of the rules reference. */
  topic: text(),
  title: text(),
  result: text(),
  lines: list({ text: text(), working: text(), stressed: flag() }),
  /** For time passed. A player is shown only what concerns their own actors. */
  passage: new foundry.data.fields.SchemaField({
    seconds: amount(),
    fates: list({ actor: text(), name: text(), hp: amount(), hpLeft: amount(), dp: amount(), healed: amount() }),
    notes: list({ actor: text(), name: text(), text: text(), bad: flag() }),
  }),
  /** The step of a battle that it tells of, and is undone with. */
  step: text(),
});

export class ReportData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static readonly type = "report";
  static override defineSchema = schema;
}

export function isReport(message: ChatMessage.Implementation): message is ChatMessage.OfType<"report"> {
  return message.type === "report";
}

declare module "../models.ts" {
  interface MessageModels {
    report: typeof ReportData;
  }
}
