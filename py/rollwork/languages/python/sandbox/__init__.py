"""What runs beside a Python solution, in the page's worker or in a process of its own.

Of the rest of Rollwork it may import only `checking.runner`, as nothing else is there.
"""
