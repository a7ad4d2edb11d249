"""Run the loop of a function just once, so that an induction can take each pass as a step."""

import ast
import inspect


class LoopCameRoundError(Exception):
    """The loop was about to test its condition for the second time."""


def with_one_pass(function):
    """A copy of a function that starts with a `while` loop. It raises after the loop's first pass.

    The proof treats a second pass as a new call with the same arguments. That is right if the loop
    carries nothing over in a local variable, which two checks below ensure. No code comes before
    the loop, so reading another pass's variable would already fail in the first. And no parameter
    is assigned to.
    """
    module = ast.parse(inspect.getsource(function))
    (definition,) = module.body
    loop = definition.body[1 if ast.get_docstring(definition) else 0]
    assert type(loop) is ast.While, f"{function.__name__} must start with its loop"
    names = [node for node in ast.walk(definition) if type(node) is ast.Name]
    assigned = {name.id for name in names if type(name.ctx) is ast.Store}
    parameters = inspect.signature(function).parameters
    assert assigned.isdisjoint(parameters), f"{function.__name__} must not assign to a parameter"

    # Turn `def f(a): while test:` into `def f(a, _count_pass): while _count_pass() and test:`.
    definition.args.args.append(ast.arg("_count_pass"))
    loop.test = ast.BoolOp(ast.And(), [ast.parse("_count_pass()", mode="eval").body, loop.test])
    definitions = {}
    exec(ast.unparse(module), function.__globals__, definitions)

    def run(*arguments):
        passes = 0

        def count_pass():
            nonlocal passes
            passes += 1
            if passes > 1:
                raise LoopCameRoundError
            return True

        return definitions[function.__name__](*arguments, count_pass)

    return run
