"""What a search for import statements cannot tell about the standard library."""

UNSEEN = (
    # Loaded by the interpreter, by Pyodide's JavaScript or by PyScript's.
    "site",
    "zipimport",
    "_pyodide",
    "_pyodide.docstring",
    "_pyodide._future_helper",
    "_pyodide.jsbind",
    "pyodide",
    "pyodide.code",
    "pyodide.ffi",
    "pyodide.webloop",
    "pyodide._package_loader",
    "pyscript",
    "pathlib",
    "_sysconfigdata__emscripten_wasm32-emscripten",
    # Imported by C code: for huge integers, strptime, pickling and copying, and tracebacks.
    "_pylong",
    "_strptime",
    "copyreg",
    "traceback",
    "warnings",
    # Codecs are looked up by name.
    *(
        f"encodings.{codec}"
        for codec in (
            *("ascii", "cp437", "cp1252", "latin_1", "raw_unicode_escape", "unicode_escape"),
            *("utf_8", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le"),
            *("utf_32", "utf_32_be", "utf_32_le"),
        )
    ),
)

LEFT_OUT = {
    "ssl",
    # Reached only from help(), breakpoint(), self-tests and modules' command lines.
    *("_pyrepl", "argparse", "doctest", "getopt", "optparse", "pdb", "pydoc", "unittest"),
    # Reached only through processes, sockets and installing packages; the app has none of them.
    *("concurrent.futures.process", "concurrent.futures.interpreter", "multiprocessing"),
    *("ctypes", "email", "http", "importlib.metadata", "ssl", "tarfile", "urllib.request", "xml"),
    # For Windows.
    *("asyncio.windows_events", "asyncio.windows_utils"),
    # Stand-ins for C modules that Pyodide has.
    *("_pydatetime", "_pydecimal", "_pyio"),
}
"""Not followed from inside the library. One that the app itself imports is shipped after all."""


def is_within(name: str, packages: set[str]) -> bool:
    return any(f"{name}.".startswith(f"{package}.") for package in packages)
