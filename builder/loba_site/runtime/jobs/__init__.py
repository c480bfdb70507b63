"""Code that runs inside Pyodide, under Node, since only the site's own Python can write its bytecode.

`run.mjs` copies this package in by itself, so it imports nothing else of the builder.
"""
