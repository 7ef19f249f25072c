import type {
  BlockStatement,
  Expression,
  IfStatement,
  Literal,
  Node,
  Property,
  Statement,
  VariableDeclaration,
} from "estree";
import {
  bodyOf,
  childrenOf,
  contains,
  type FunctionNode,
  isConstant,
  isFunction,
  keyOf,
  nameOf,
} from "./tree";
import { numberToken, safeRuns, stringToken, wordToken } from "./pretokenised";
import { isName, isPlainKey, numberText, stringText } from "./tokens";

// The fewest characters that Espruino's lexer reads as V8's does.

const LEVELS = [
  ",",
  "=",
  "?",
  "|| ??",
  "&&",
  "|",
  "^",
  "&",
  "== != === !==",
  "< > <= >= in instanceof",
  "<< >> >>>",
  "+ -",
  "* / %",
];
const levelOf = (operator: string) => LEVELS.findIndex((level) => level.split(" ").includes(operator));
const [ASSIGN, CHOICE] = [1, 2];
const [PREFIX, POSTFIX, CALL] = [13, 14, 15];

function precedenceOf(node: Node): number {
  switch (node.type) {
    case "SequenceExpression":
      return 0;
    case "AssignmentExpression":
    case "ArrowFunctionExpression":
      return ASSIGN;
    case "ConditionalExpression":
      return CHOICE;
    case "LogicalExpression":
    case "BinaryExpression":
      return levelOf(node.operator);
    case "UnaryExpression":
      return PREFIX;
    case "UpdateExpression":
      return node.prefix ? PREFIX : POSTFIX;
    case "Literal":
      return node.value === null || typeof node.value === "object" || typeof node.value === "string"
        ? CALL
        : PREFIX;
    default:
      return CALL;
  }
}

/** The node whose text starts, or ends, that of an expression. Brackets around it do no harm. */
function edgeOf(node: Node, side: 0 | -1): Node {
  const isOpen = side
    ? /Binary|Logical|Unary/.test(node.type)
    : /Binary|Logical|Conditional|Assignment|Sequence|Member|Call/.test(node.type) ||
      (node.type === "UpdateExpression" && !node.prefix);
  return isOpen ? edgeOf(childrenOf(node).at(side)!, side) : node;
}

/** After a skipped statement Espruino has already read the next word, and has dropped it if it is a string. */
function startsBadly(node: Node) {
  const first = edgeOf(node, 0);
  return (
    /^(Object|Function)Expression$/.test(first.type) ||
    (first.type === "Literal" && (typeof first.value === "string" || "regex" in first))
  );
}

/** After these Espruino takes `/` for the start of a regular expression. */
const endsBadly = (node: Node) => /Update|This|Object|Function/.test(edgeOf(node, -1).type);

const hasIn = (node: Node) =>
  contains(
    node,
    (inner) => (inner.type === "BinaryExpression" && inner.operator === "in") || isFunction(inner),
  );

function endsInOpenIf(node: Statement): boolean {
  const body =
    node.type === "IfStatement" ? node.alternate : /^For/.test(node.type) && (node as { body: Node }).body;
  if (!body) return node.type === "IfStatement";
  const inner = (body as BlockStatement).body;
  return inner.length > 0 && endsInOpenIf(inner.at(-1)!);
}

export interface Printed {
  code: string;
  /** Where each stretch of the code starts, and the `file:line` that it came from. */
  origins: [column: number, origin: string][];
}

/** A draft is for the minifier, and keeps the marks. The others are for Espruino. */
export type Form = "draft" | "text" | "tokens";

class Printer implements Printed {
  code = "";
  origins: Printed["origins"] = [];
  private origin = "";
  private owesSemicolon = false;
  private last = "";
  /** The innermost function that is being printed. */
  private within?: FunctionNode;
  private readonly isFinal: boolean;

  constructor(private readonly form: Form) {
    this.isFinal = form !== "draft";
  }

  /** Adds some text; or, in the form that has tokens, its token if there is one. */
  private put(written: string, token = wordToken(written)) {
    const isToken = this.form === "tokens" && token !== undefined;
    const text = isToken ? token : written;
    if (this.owesSemicolon && text !== "}") this.code += this.last = ";";
    this.owesSemicolon = false;
    if (/^([\w$][\w$]|\+\+|--|\/\/|<!)$/.test(this.last + text[0])) this.code += " ";
    if (this.origin && this.origin !== this.origins.at(-1)?.[1])
      this.origins.push([this.code.length, this.origin]);
    this.code += text;
    this.last = isToken ? "" : text.at(-1)!;
  }

  private from(node: Node, print: () => void) {
    const outer = this.origin;
    this.origin = node.origin ?? outer;
    print();
    this.origin = outer;
  }

  private list<T>(open: string, items: T[], close: string, each: (item: T) => void) {
    if (open) this.put(open);
    items.forEach((item, index) => (index && this.put(","), each(item)));
    if (close) this.put(close);
  }

  value(node: Node, least = ASSIGN, bracketed = false) {
    const bare = !bracketed && precedenceOf(node) >= least;
    if (!bare) this.put("(");
    this.from(node, () => this.expression(node as Expression));
    if (!bare) this.put(")");
  }

  private function(fn: FunctionNode, lead: "=>" | "function" | "") {
    if (lead === "function") this.put(lead);
    if (lead === "=>" && fn.params.length === 1) this.put(nameOf(fn.params[0]));
    else this.list("(", fn.params, ")", (param) => this.put(nameOf(param)));
    const directives = [!this.isFinal && fn.mark, fn.jit && "jit"].filter(Boolean);
    const result = directives.length === 0 && resultOf(fn);
    if (lead === "=>") this.put(lead);
    const outer = this.within;
    this.within = fn;
    if (lead === "=>" && result) this.value(result, ASSIGN, edgeOf(result, 0).type === "ObjectExpression");
    else {
      this.put("{");
      for (const directive of directives) this.put(`"${directive}";`);
      this.statements(bodyOf(fn));
      this.put("}");
    }
    this.within = outer;
  }

  private property(node: Property) {
    const { value, kind } = node;
    const key = keyOf(node)!;
    if (kind !== "init") this.put(kind);
    this.put(isPlainKey(key) ? key : stringText(key, false));
    // A method is shorter than an arrow with a body, and no arrow here has a `this`.
    const isMethod =
      value.type === "FunctionExpression" || (value.type === "ArrowFunctionExpression" && !resultOf(value));
    if (isMethod && (kind !== "init" || (this.isFinal && isName(key))))
      return this.from(value, () => this.function(value as FunctionNode, ""));
    this.put(":");
    this.value(value);
  }

  private literal(node: Literal) {
    const { value } = node;
    if ("regex" in node) {
      const { pattern, flags } = node.regex;
      this.put(`/${pattern.replace(/\\.|\//g, (piece) => (piece === "/" ? "\\/" : piece))}/${flags}`);
      // A word after it would be read as its flags.
      this.last = "g";
    } else if (typeof value === "string") this.string(value);
    else if (typeof value === "number") this.put(numberText(value, this.isFinal), numberToken(value));
    // The JIT knows only the words.
    else if (value === null || this.form === "tokens" || (this.isFinal && this.within?.jit))
      this.put(String(value));
    else this.put(value === undefined ? "void 0" : `!${Number(!value)}`);
  }

  private string(text: string) {
    const written = stringText(text, this.isFinal);
    const runs = safeRuns(text);
    const isWorthCutting =
      this.form === "tokens" && runs.length > 1 && text.length + 6 * runs.length < written.length;
    if (!isWorthCutting) return this.put(written, stringToken(text));
    runs.forEach((run, index) => {
      this.put(index === 0 ? "(" : "+");
      this.string(run);
    });
    this.put(")");
  }

  private expression(node: Expression): void {
    const each = (item: Node | null) => item && this.value(item);
    switch (node.type) {
      case "Identifier":
        return this.put(node.name);
      case "ThisExpression":
        return this.put("this");
      case "Literal":
        return this.literal(node);
      case "ArrayExpression":
        return this.list("[", node.elements, node.elements.at(-1) === null ? ",]" : "]", each);
      case "ObjectExpression":
        return this.list("{", node.properties as Property[], "}", (property) => this.property(property));
      case "ArrowFunctionExpression":
      case "FunctionExpression":
        return this.function(node, node.type === "FunctionExpression" ? "function" : "=>");
      case "SequenceExpression":
        return this.list("", node.expressions, "", each);
      case "MemberExpression": {
        this.value(node.object, CALL);
        const key = isConstant(node.property) ? node.property.value : undefined;
        if (typeof key === "string" && isName(key))
          return this.from(node.property, () => this.put(`.${key}`));
        return this.list("[", [node.property], "]", each);
      }
      case "NewExpression":
      case "CallExpression":
        if (node.type === "NewExpression") this.put("new");
        this.value(node.callee, CALL, node.type === "NewExpression" && node.callee.type !== "Identifier");
        return this.list("(", node.arguments, ")", each);
      case "UnaryExpression": {
        this.put(node.operator);
        const { argument } = node;
        // After `delete`, Espruino reads no call.
        if (node.operator !== "delete" || argument.type !== "MemberExpression")
          return this.value(argument, PREFIX);
        this.value(argument.object, CALL, argument.object.type !== "Identifier");
        return this.list("[", [argument.property], "]", each);
      }
      case "UpdateExpression":
        if (node.prefix) this.put(node.operator);
        this.value(node.argument, CALL);
        return node.prefix ? undefined : this.put(node.operator);
      case "AssignmentExpression":
        this.value(node.left, CALL);
        this.put(node.operator);
        return this.value(node.right);
      case "LogicalExpression":
      case "BinaryExpression": {
        const level = levelOf(node.operator);
        const mixes = (side: Node) =>
          side.type === "LogicalExpression" &&
          node.type === side.type &&
          (side.operator === "??") !== (node.operator === "??");
        this.value(node.left, level, mixes(node.left) || (node.operator === "/" && endsBadly(node.left)));
        this.put(node.operator);
        return this.value(node.right, level + 1, mixes(node.right));
      }
      case "ConditionalExpression":
        this.value(node.test, CHOICE + 1);
        this.put("?");
        this.value(node.consequent);
        this.put(":");
        return this.value(node.alternate);
      default:
        throw new Error(`${node.origin}: a ${node.type} was not lowered`);
    }
  }

  private declarations(nodes: VariableDeclaration[]) {
    this.put(nodes[0].kind);
    this.list("", nodes, "", (node) =>
      this.from(node, () => {
        const [{ id, init }] = node.declarations;
        this.put(nameOf(id));
        if (init) this.list("=", [init], "", (value) => this.value(value));
      }),
    );
  }

  /** Statements, with each run of declarations as one, and in the head of a `for` if one follows. */
  statements(body: Statement[]) {
    for (const run of this.runsIn(body)) {
      const last = run.at(-1)!;
      const lead = () => {
        const [first] = run;
        if (first.type === "VariableDeclaration")
          this.declarations(run.filter((node) => node.type === "VariableDeclaration"));
        else if (first.type === "ExpressionStatement")
          this.value(first.expression, 0, startsBadly(first.expression));
      };
      this.from(last, () => {
        if (last.type !== "VariableDeclaration" && last.type !== "ExpressionStatement")
          return this.statement(last, lead);
        lead();
        this.owesSemicolon = true;
      });
    }
  }

  private runsIn(body: Statement[]) {
    const runs: Statement[][] = [];
    for (const node of body) {
      const run = runs.at(-1) ?? [];
      const last = run.at(-1);
      const kind = last?.type === "VariableDeclaration" && last.kind;
      const leadsLoop =
        node.type === "ForStatement" &&
        (kind === "var" || last?.type === "ExpressionStatement") &&
        !run.some(hasIn);
      if ((node.type === "VariableDeclaration" && node.kind === kind) || (leadsLoop && this.isFinal))
        run.push(node);
      else runs.push([node]);
    }
    return runs;
  }

  private body(node: Node, braced = false) {
    const { body } = node as BlockStatement;
    if (body.length === 0 && !braced) return this.put(";");
    const bare =
      !braced &&
      this.runsIn(body).length === 1 &&
      !body.some((inner) => inner.type === "VariableDeclaration" && inner.kind === "let");
    if (!bare) this.put("{");
    this.statements(body);
    if (!bare) this.put("}");
  }

  private condition(word: string, test: Node) {
    this.put(word);
    this.list("(", [test], ")", (node) => this.value(node, 0));
  }

  private ifStatement({ test, consequent, alternate }: IfStatement) {
    this.condition("if", test);
    const last = (consequent as BlockStatement).body.at(-1);
    this.body(consequent, !!alternate && !!last && endsInOpenIf(last));
    if (!alternate) return;
    this.put("else");
    this.body(alternate);
  }

  private statement(node: Statement, lead: () => void): void {
    switch (node.type) {
      case "IfStatement":
        return this.ifStatement(node);
      case "ForStatement":
        this.put("for");
        this.put("(");
        lead();
        for (const part of [node.test, node.update])
          this.list(";", part ? [part] : [], "", (each) => this.value(each, 0));
        this.put(")");
        return this.body(node.body);
      case "ForOfStatement":
      case "ForInStatement":
        this.put("for");
        this.put("(");
        if (node.left.type === "VariableDeclaration") this.declarations([node.left]);
        else this.value(node.left);
        this.list(node.type === "ForOfStatement" ? "of" : "in", [node.right], ")", (each) =>
          this.value(each),
        );
        return this.body(node.body);
      case "DoWhileStatement":
        this.put("do");
        this.body(node.body, true);
        this.condition("while", node.test);
        break;
      case "SwitchStatement":
        this.condition("switch", node.discriminant);
        this.put("{");
        for (const { test, consequent } of node.cases) {
          this.list(test ? "case" : "default", test ? [test] : [], ":", (each) => this.value(each));
          const { body } = consequent[0] as BlockStatement;
          if (body.some((inner) => inner.type === "VariableDeclaration" && inner.kind === "let"))
            this.body(consequent[0], true);
          else this.statements(body);
        }
        return this.put("}");
      case "TryStatement":
        this.put("try");
        this.body(node.block, true);
        this.put("catch");
        if (node.handler!.param) this.put(`(${nameOf(node.handler!.param)})`);
        return this.body(node.handler!.body, true);
      case "ReturnStatement":
      case "ThrowStatement":
        this.put(node.type === "ThrowStatement" ? "throw" : "return");
        if (node.argument) this.value(node.argument, 0);
        break;
      case "BreakStatement":
      case "ContinueStatement":
        this.put(node.type === "BreakStatement" ? "break" : "continue");
        break;
      case "EmptyStatement":
      case "DebuggerStatement":
        return this.put(";");
      default:
        throw new Error(`${node.origin}: a ${node.type} was not lowered`);
    }
    this.owesSemicolon = true;
  }

  /** In a block, which gives the program a scope of its own without a call. */
  program(program: BlockStatement): Printed {
    this.body(program, true);
    return this;
  }
}

/** The expression that is all of a function. */
function resultOf(fn: FunctionNode) {
  const [first] = bodyOf(fn);
  const result = (first?.type === "ReturnStatement" && !fn.jit && first.argument) || undefined;
  // To find a function's end Espruino parses an expression, but only counts a block's braces, which is quicker.
  return result && !contains(result, isFunction) ? result : undefined;
}

export function printExpression(node: Expression, form: Form) {
  const printer = new Printer(form);
  printer.value(node);
  return printer.code;
}

export const print = (program: BlockStatement, form: Form) => new Printer(form).program(program);
