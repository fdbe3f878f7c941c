"""Running a Python solution inside this process, as the page's worker must."""
