"""A whole class: from its files to a table of causes, a spreadsheet and sheets of feedback."""
