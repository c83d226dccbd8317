"""Refuses code that could see the names which the build changes."""

import ast
from collections.abc import Collection, Iterator

from pocket_garden.bytecode import trees
from pocket_garden.bytecode.layout import LOADERS, is_ours
from pocket_garden.bytecode.linker.foreign import built_in_modules
from pocket_garden.bytecode.linker.program import Load, Module, Symbol

BY_NAME = ("getattr", "setattr", "hasattr", "delattr")
_OF_ATTRIBUTES = "name each attribute in the code, or keep the values in a dict"
_OF_MODULES = "use an import or a route"
_ADVICE = {
    **dict.fromkeys(("dir", "vars", "__dict__", "__getattr__", "__setattr__", "__delattr__"), _OF_ATTRIBUTES),
    **dict.fromkeys(
        ("globals", "locals", "eval", "exec", "compile", "__globals__"), "keep the values in a dict"
    ),
    **dict.fromkeys(
        ("__import__", "__module__", "__path__", "__file__", "sys.modules", "sys.path"), _OF_MODULES
    ),
    **dict.fromkeys(
        ("__qualname__", "__code__", "__name__"), "use type(x).__name__, or a string of your own"
    ),
    **dict.fromkeys(BY_NAME, 'call it directly, with the name written out, as in getattr(x, "name")'),
    "AttributeError": 'ask hasattr(x, "name") first',
    "NameError": "give the variable a value first",
    "collections.namedtuple": "write a class",
    "type": "write a class statement",
}


def check(module: Module, libraries: Collection[str]) -> None:
    _check_imports(module, libraries)
    if module.name in LOADERS:
        return
    allowed = set(_allowed(module))
    for node, word in _words(module):
        if word in _ADVICE and node not in allowed:
            raise module.refuse(node, f"the build changes names, so it cannot keep {word}: {_ADVICE[word]}")


def shows_class_names(module: Module) -> bool:
    """Whether a class's name could be read or printed, other than in a default repr."""
    nodes = trees.walk(module.tree) if module.name not in LOADERS else []
    harmless: set[ast.AST] = set()
    for node in nodes:
        match node:
            case ast.Attribute(_, "__name__"):
                return True
            case ast.Call(used) | ast.Attribute(used):
                harmless.add(used)
            case ast.Compare(left, _, others):
                harmless.update([left, *others])
    return any(is_a_class_of_something(node) and node not in harmless for node in nodes)


def is_a_class_of_something(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("type"), [_]) | ast.Attribute(_, "__class__"):
            return True
    return False


def _check_imports(module: Module, libraries: Collection[str]) -> None:
    for node in trees.statements(module.tree):
        match node:
            case Load(modules=names):
                pass
            case ast.ImportFrom(str(name)):
                names = [name]
            case ast.Import(aliases):
                names = [alias.name for alias in aliases]
            case _:
                continue
        for name in names:
            if not (is_ours(name) or name in libraries or name.partition(".")[0] in built_in_modules()):
                advice = f"put its source into lib/, and import it as lib.{name}"
                raise module.refuse(node, f"the build does not know the module {name}: {advice}")


def foreign_modules(module: Module) -> dict[ast.AST, str]:
    """The names in the tree that stand for a module which is not ours."""
    imports = (node for node in trees.statements(module.tree) if isinstance(node, ast.Import))
    named = {alias: alias.name for node in imports for alias in node.names}
    variables = {
        (each.scope.owner(each.name), each.name): named[each.node]
        for each in module.mentions
        if each.node in named
    }
    found = {node: symbol.module for node, symbol in module.symbols.items() if not symbol.name}
    for each in module.mentions if variables else ():
        if isinstance(each.node, ast.Name) and (
            name := variables.get((each.scope.owner(each.name), each.name))
        ):
            found[each.node] = name
    return found


def _words(module: Module) -> Iterator[tuple[ast.AST, str]]:
    """Each use of a built-in, of a special attribute, and of a name from a module that is not ours."""
    foreign = foreign_modules(module)
    for each in module.mentions:
        is_built_in = not each.scope.owner(each.name).parent and each.name not in module.bound
        if (each.name.startswith("__") and each.binds) or (
            is_built_in and each.name not in ("__name__", "__file__")
        ):
            yield each.node, each.name
    for node in trees.walk(module.tree):
        match node:
            case ast.Name() if node in module.symbols:
                yield node, ".".join(module.symbols[node])
            case ast.ImportFrom(str(source), aliases):
                yield from ((node, f"{source}.{alias.name}") for alias in aliases)
            case ast.Attribute(owner, name) if owner in foreign:
                yield node, f"{foreign[owner]}.{name}"
            case ast.Attribute(_, name) | ast.Call(ast.Name("getattr"), [_, ast.Constant(str(name)), *_]):
                if name.startswith("__"):
                    yield node, name


def _allowed(module: Module) -> Iterator[ast.AST]:
    classes = {Symbol(module.name, node.name) for node in module.tree.body if isinstance(node, ast.ClassDef)}
    makers = set()
    for node in trees.walk(module.tree):
        match node:
            case ast.Call(ast.Name(name) as function, [_, ast.Constant(str()), *_]) if name in BY_NAME:
                yield function
            case ast.Call(ast.Name("type") as function, args) if len(args) != 1:
                makers.add(function)
            case ast.Name("type") if node not in makers:
                yield node
            case ast.Attribute(owner, "__name__"):
                if is_a_class_of_something(owner) or module.symbols.get(owner) in classes:
                    yield node
            case ast.ClassDef(name, body=body):
                for method in (each for each in body if isinstance(each, ast.FunctionDef)):
                    yield from _copying(method, name)


def _copying(method: ast.FunctionDef, kind: str) -> Iterator[ast.AST]:
    """Copying every attribute to a new object of the same class works whatever they are called."""
    variables = [node.id for node in trees.walk(method) if isinstance(node, ast.Name)]
    for made, loop in zip(method.body, method.body[1:], strict=False):
        match made, loop:
            case (
                ast.Assign([ast.Name(twin)], ast.Call(maker)),
                ast.For(
                    ast.Tuple([ast.Name(key), _]),
                    ast.Call(ast.Attribute(ast.Attribute(ast.Name("self"), "__dict__") as source, "items")),
                    [ast.Expr(ast.Call(ast.Name("setattr") as function, [ast.Name(to), ast.Name(name), _]))],
                ),
            ) if (to, name) == (twin, key) and variables.count(key) == 2:
                if ast.unparse(maker) in (kind, "type(self)", "self.__class__"):
                    yield from (source, function)
