"""Teaching a class: class lists, assignments, live questions and tables, tournaments and reports."""
