"""The SQL of `classroom/tables/`: `queries` opens and closes live tables, and `play` makes their moves."""
