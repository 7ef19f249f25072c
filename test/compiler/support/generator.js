import { seeded } from "../../support/seeded";

// Seeded programs in which everything that the optimiser moves can be seen to move: calls with effects, shared
// objects, closures, marks and early exits. Numbers stay small and whole, and every program ends.

/** A longer one would not fit the interpreter's memory. */
const LONGEST = 4000;

export function generate(seed) {
  const dice = seeded(seed);
  for (;;) {
    const source = program(dice);
    if (source.length <= LONGEST) return source;
  }
}

function program({ below, pick }) {
  const oneOf = (...makers) => pick(makers)();
  const many = (least, most, make) =>
    Array.from({ length: least + below(most - least + 1) }, (_, at) => make(at));
  let names = 0;
  const fresh = (letter) => `${letter}${names++}`;

  /** What code can use: numbers to read and to write, texts, lists, and functions from numbers to a number. */
  const within = (scope, more = {}) => ({
    ...scope,
    ...Object.fromEntries(
      ["reads", "writes", "texts", "lists", "calls"].map((kind) => [kind, [...scope[kind]]]),
    ),
    ...more,
  });
  const readable = (scope, name) => (scope.reads.push(name), name);
  const writable = (scope, name) => (scope.writes.push(name), readable(scope, name));
  const small = (text) => `((${text}) & 1023)`;
  const element = (scope, depth) => `${pick(scope.lists)}[${number(scope, depth)} & 1]`;
  const target = (scope, depth) => (below(4) ? pick(scope.writes) : element(scope, depth));

  function number(scope, depth = 3) {
    if (depth <= 0) return below(4) ? pick(scope.reads) : `(${below(12) - 3})`;
    const next = () => number(scope, depth - 1 - below(2));
    const call = () => `${pick(scope.calls)}(${many(0, 3, next)})`;
    return oneOf(
      call,
      call,
      () => `(${next()} ${pick(["+", "-", "&", "|", "^"])} ${next()})`,
      () => small(`${next()} * ${next()}`),
      () => `(${test(scope, depth - 1)} ? ${next()} : ${next()})`,
      () => `(${next()} ${pick(["&&", "||", "??"])} ${next()})`,
      () => `(${target(scope, 0)} = ${small(next())})`,
      () => `(${target(scope, 0)} ${pick(["+=", "-=", "^=", "||=", "&&="])} ${small(next())})`,
      () => pick([`(${target(scope, 0)}++)`, `(--${target(scope, 0)})`]),
      () => element(scope, depth - 1),
      () => `(${next()}, ${next()})`,
      () => `${text(scope, depth - 1)}.length`,
      () => `Math.max(...[${many(1, 2, next)}])`,
      () => `(${lambda(scope, depth - 1)})(${many(0, 2, next)})`,
      () => `[${many(1, 2, next)}].map(${lambda(scope, 0, 1)}).pop()`,
    );
  }

  const test = (scope, depth = 2) =>
    oneOf(
      () => `${number(scope, depth)} ${pick(["<", ">=", "===", "!=="])} ${number(scope, depth)}`,
      () => `!${number(scope, depth)}`,
      () => `${number(scope, depth)} & 1`,
    );

  const text = (scope, depth) =>
    oneOf(
      () => pick(scope.texts),
      () => `\`a\${${number(scope, depth)}}\``,
      () => `(${pick(scope.texts)} + ${number(scope, depth)})`,
      () => `("" + ${pick(scope.lists)})`,
    );

  /** Parameters and a body, of a function that returns a number whatever it is given. */
  function parts(outer, depth, most = 2) {
    const scope = within(outer, { inFunction: true, loops: [], inSwitch: false });
    const given = many(0, most, () => fresh("p"));
    const isPlain = below(3);
    const params = given.map((name) => (isPlain ? name : `${name} = ${below(5)}`));
    for (const name of given) scope.reads.push(isPlain ? `(${name} | 0)` : writable(scope, name));
    const mark = isPlain ? pick(["", "", '"inline";', '"inline";', '"hot";', '"warm";', '"cold";']) : "";
    return [
      `(${params})`,
      `{ ${mark} ${statements(scope, depth, 0, 3)} return ${small(number(scope, 2))}; }`,
    ];
  }
  const lambda = (scope, depth, most) => parts(scope, Math.min(depth, 1), most).join(" => ");

  function factory(scope, depth) {
    const [maker, count, method, other] = ["make", "n", "m", "m"].map(fresh);
    const inner = within(scope);
    readable(inner, `${count}_`);
    const self = within(inner);
    const isClass = !below(3);
    writable(self, `${isClass ? "this" : `${maker}_`}.${count}`);
    const [first, second] = isClass ? [within(scope), within(scope)] : [self, self];
    if (isClass) for (const each of [first, second]) writable(each, `this.${count}`);
    const getter = below(4) ? "" : `get ${other}_() ${parts(second, 0, 0)[1]}`;
    const members = [
      `${method}${parts(first, depth).join(" ")}`,
      `${other}${parts(second, depth).join(" ")}`,
      getter,
    ];
    const made = isClass
      ? `class ${maker}_ { constructor(public ${count}: number) {} ${members.join(" ")} }
         class ${maker} extends ${maker}_ { ${other}(a = 1, ...rest) { return super.${other}(a, ...rest) + 1; } }`
      : `const ${maker} = (${count}_) => { ${pick(["", '"inline";'])} const ${maker}_ = { ${count}: ${count}_, ${members} }; return ${maker}_; };`;
    const uses = many(1, 2, () => {
      const name = fresh("o");
      const line = `const ${name} = ${isClass ? "new " : ""}${maker}(${number(scope, 1)});`;
      writable(scope, `${name}.${count}`);
      if (getter) readable(scope, `${name}.${other}_`);
      scope.calls.push(`${name}.${method}`, `${name}.${other}`);
      return (
        line +
        oneOf(
          () => "",
          () => "",
          () => `print(JSON.stringify(${name}));`.repeat(+!getter),
        )
      );
    });
    return made + uses.join(" ");
  }

  function loop(scope, depth) {
    const [label, name] = ["L", "i"].map(fresh);
    const inner = within(scope, { loops: [...scope.loops, label] });
    readable(inner, name);
    const body = `{ ${statements(inner, depth - 1)} }`;
    return oneOf(
      () => `${label}: for (let ${name} = 0; ${name} < 2; ${name}++) ${body}`,
      () => `${label}: for (const ${name} of [${many(1, 2, () => number(scope, 1))}]) ${body}`,
      () => `let ${name} = 0; ${label}: do ${body} while (++${name} < 2);`,
      () => `let ${name} = 2; ${label}: while (${name}--) ${body}`,
    );
  }

  function statement(scope, depth) {
    const block = (more) => `{ ${statements(within(scope, more), depth - 1)} }`;
    const declare = (make, kind, add) => {
      const [value, name] = [make(), fresh("v")];
      add(scope, name);
      return `${kind} ${name} = ${value};`;
    };
    const exit = () =>
      pick([
        ...scope.loops.flatMap((label) => [`break ${label};`, `continue ${label};`, "continue;"]),
        ...(scope.inSwitch ? ["break;"] : []),
        ...(scope.inFunction ? [`return ${small(number(scope, 1))};`] : []),
        ...(scope.inTry ? ["throw 7;"] : []),
        "print(0);",
      ]);
    const simple = [
      () => `print(${many(1, 3, () => number(scope))});`,
      () => `print(${text(scope, 2)});`,
      () => `${target(scope, 1)} = ${small(number(scope))};`,
      () => `${number(scope, 2)};`,
      () => declare(() => number(scope, 2), "const", readable),
      () => declare(() => number(scope, 1), pick(["let", "var"]), writable),
      () => declare(() => pick(scope.reads), "const", readable),
      () =>
        declare(
          () => `[${many(2, 2, () => number(scope, 1))}]`,
          "const",
          (_, name) => scope.lists.push(name),
        ),
      () =>
        `if (${pick(scope.texts)}.length < 9) ${scope.texts[0]} += ${number(scope, 0)} & 7, ${scope.texts[0]} = ${scope.texts[0]}.slice(-8);`,
      () => `[${target(scope, 0)}, ${target(scope, 0)}] = [${number(scope, 1)}, ${number(scope, 1)}];`,
      () => `if (${test(scope, 1)}) ${exit()}`,
      () => `if (kept.length < 4) kept.push(() => ${number(scope, 0)});`,
    ];
    const nested = [
      () => `if (${test(scope)}) ${block()} ${below(2) ? `else ${block()}` : ""}`,
      () => loop(scope, depth),
      () =>
        declare(
          () => lambda(scope, depth),
          "const",
          (_, name) => scope.calls.push(name),
        ),
      () => `try ${block({ inTry: true })} catch ${block()} ${below(2) ? `finally ${block()}` : ""}`,
      () => {
        const cases = many(1, 3, (at) => `case ${below(3) ? at : number(scope, 1)}`);
        if (below(2)) cases.splice(below(cases.length + 1), 0, "default");
        return `switch (${number(scope, 1)} & 3) { ${cases.map((head) => `${head}: ${block({ inSwitch: true })} ${pick(["", "break;"])}`).join(" ")} }`;
      },
    ];
    return pick(depth > 0 && !below(3) ? nested : simple)();
  }

  const statements = (scope, depth, least = 1, most = 3) =>
    many(least, most, () => statement(scope, depth)).join("\n");

  const top = {
    reads: ["a", "b"],
    writes: ["a", "b"],
    texts: ["s"],
    lists: ["list", "bytes"],
    calls: ["note"],
    loops: [],
  };
  const definitions = many(2, 4, () =>
    oneOf(
      () => factory(top, 1),
      () => statement(top, 1),
      () => {
        const [name, made] = [fresh("f"), parts(top, 1).join(" ")];
        top.calls.push(name);
        return `function ${name}${made}`;
      },
    ),
  );
  return `let a = ${below(9)}, b = ${below(9)}, s = "s";
    const list = [1, 2], bytes = new Uint8Array(2), kept: (() => number)[] = [];
    const note = (n = 0) => { print("note", n, a++); return b; };
    ${definitions.join("\n")}
    ${many(1, 2, (at) => `setTimeout(${lambda(top, 2, 0)}, ${at});`).join("\n")}
    setTimeout(() => print(a, b, s, list, bytes, kept.map((read) => read())), 9);`;
}
