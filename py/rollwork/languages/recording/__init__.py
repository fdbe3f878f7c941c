"""Recording a language that cannot be watched from outside: its source is rewritten to report.

    source ─ syntax ─▶ tree ─ rewriter ─┬─ a program that prints records ─┐
                                        └─ a plan of what each one means ─┴─ reader ─▶ recording

A language's own folder has its `Rewriter`, and the code that prints the records.
"""
