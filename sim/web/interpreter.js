// For `make web`: writes the interpreter's WebAssembly, with its exceptions kept inside WebAssembly.
//
// The package leaves it for JavaScript at nearly every step of a Python program, only to have a `try` around
// a call. Each function here does what the import of the same name does in micropython.mjs.

import { readFileSync } from "node:fs";
import wabt from "wabt";

const IMPORT = /\(import "env" "(invoke_\w+|_emscripten_throw_longjmp)".*/g;

/** The letters after "invoke_" stand for the result (v for none) and the parameters. */
function definition(name) {
  if (!name.startsWith("invoke_")) return `(tag $longjmp) (func $env.${name} throw $longjmp)`;
  const [returns, ...parameters] = name.slice("invoke_".length);
  const type = `${"(param i32)".repeat(parameters.length)} ${returns === "v" ? "" : "(result i32)"}`;
  return `(func $env.${name} (param $callee i32) ${type} (local $stack i32)
    (local.set $stack (call $emscripten_stack_get_current))
    try
      ${parameters.map((_, at) => `(local.get ${at + 1})`).join(" ")}
      (return (call_indirect ${type} (local.get $callee)))
    catch $longjmp
      (call $_emscripten_stack_restore (local.get $stack))
      (call $setThrew (i32.const 1) (i32.const 0))
    end
    ${returns === "v" ? "" : "(i32.const 0)"})`;
}

const { readWasm, parseWat } = await wabt();
const original = readWasm(readFileSync(process.argv[2]), {});
original.generateNames();
original.applyNames();
const text = original.toText({});
const definitions = [...text.matchAll(IMPORT)].map(([, name]) => definition(name));
const changed = `${text.replace(IMPORT, "").trimEnd().slice(0, -1)} ${definitions.join("\n")})`;
process.stdout.write(parseWat("micropython.wat", changed, { exceptions: true }).toBinary({}).buffer);
