"""Runs Python in the app's own interpreter."""

import inspect
import json

RUN_PYTHON = """(source) => new Promise((resolve) => {
    window.answer = resolve;
    const script = Object.assign(document.createElement("script"), { type: "py", text: source });
    document.body.append(script);
})"""
WRAPPER = """
import js, json, traceback
try:
    exec({source!r}, globals())
    js.answer(json.dumps({{"result": eval({expression!r}, globals())}}))
except BaseException:
    js.answer(json.dumps({{"error": traceback.format_exc()}}))
"""


def evaluate(page, expression, source=""):
    """Runs `source` first. Its names stay for later calls. The result comes back as JSON."""
    script = WRAPPER.format(source=source, expression=expression)
    answer = json.loads(page.evaluate(RUN_PYTHON, script))
    assert "error" not in answer, answer["error"]
    return answer["result"]


def call(page, function, *arguments):
    """The function must be self-contained."""
    expression = f"{function.__name__}(*json.loads({json.dumps(arguments)!r}))"
    return evaluate(page, expression, inspect.getsource(function))
