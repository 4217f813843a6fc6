import { FunctionTerm, ParentheticalTerm } from "./nested-terms.ts";
import { Die, NumericTerm, OperatorTerm, type RollTerm, StringTerm, splitModifiers } from "./terms.ts";

/** Each level is read again by the one around it, and by every tab that shows the roll. */
const MAX_DEPTH = 32;

/** Reads a formula, with its data references already replaced, into operands with operators between them. */
export function parseFormula(formula: string): RollTerm[] {
  let rest = formula.trim();
  const fail = (): never => {
    throw new SyntaxError(`The formula "${formula}" cannot be read at ${rest ? `"${rest}"` : "its end"}`);
  };
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length);
    return match;
  };

  /** The comma-separated parts up to the bracket that closes one just taken. */
  const takeBracketed = (): string[] => {
    const parts = [""];
    for (let depth = 1; ;) {
      const [piece] = take(/^(\[[^\]]*\]|.)/s) ?? fail();
      if (piece === "(" && ++depth > MAX_DEPTH) throw new RangeError("The formula's brackets are nested too deeply");
      if (piece === ")" && --depth === 0)
        return parts.every((part) => part.trim()) ? parts.map((part) => part.trim()) : fail();
      if (piece === "," && depth === 1) parts.push("");
      else parts[parts.length - 1] += piece;
    }
  };

  const takeOperand = (): RollTerm => {
    let match;
    if ((match = take(/^(\d*)d(\d+)([^\s(){}[\]+\-*/%,]*)/i))) {
      return new Die({ number: Number(match[1] || 1), faces: Number(match[2]), modifiers: splitModifiers(match[3]) });
    }
    if ((match = take(/^\d+(\.\d+)?(?![^\s()[\]+\-*/%,])/))) return new NumericTerm({ number: match[0] });
    if ((match = take(/^([a-z]\w*)\(/i))) return new FunctionTerm({ fn: match[1], terms: takeBracketed() });
    if (take(/^\(/)) {
      const [term, extra] = takeBracketed();
      return extra ? fail() : new ParentheticalTerm({ term });
    }
    return new StringTerm({ term: (take(/^[^\s(){}[\]+\-*/%,$"]+/) ?? fail())[0] });
  };

  const terms: RollTerm[] = [];
  while (rest) {
    if (terms.length > 0) terms.push(new OperatorTerm({ operator: (take(/^[+\-*/%]/) ?? fail())[0] }));
    const negated = take(/^[\s+-]*/)![0].split("-").length % 2 === 0;
    const operand = takeOperand();
    const flavor = take(/^\[([^[\]]+)\]/)?.[1];
    if (flavor) operand.options.flavor = flavor;
    const previous = terms.at(-1);
    if (negated && previous && "+-".includes(previous.operator))
      previous.operator = previous.operator === "+" ? "-" : "+";
    else if (negated && operand instanceof NumericTerm) operand.number *= -1;
    else if (negated) terms.push(new NumericTerm({ number: -1 }), new OperatorTerm({ operator: "*" }));
    terms.push(operand);
    take(/^\s*/);
  }
  return terms;
}

/** The value of evaluated terms, with multiplication and division before addition. */
export function totalOf([first, ...terms]: RollTerm[]): number {
  const addends: number[] = [first?.total ?? 0];
  for (let index = 0; index < terms.length; index += 2) {
    const [{ operator }, { total }] = [terms[index], terms[index + 1]];
    if (operator === "+" || operator === "-") addends.push(operator === "+" ? total : -total);
    else {
      const left = addends.pop()!;
      addends.push(operator === "*" ? left * total : operator === "/" ? left / total : left % total);
    }
  }
  return addends.reduce((sum, addend) => sum + addend, 0);
}
