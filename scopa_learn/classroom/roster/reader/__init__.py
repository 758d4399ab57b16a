"""Reading the names in a class list. Start at `class_list`."""
