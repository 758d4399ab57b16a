"""The names that pupils had before they were renamed or merged, by which an old class list knows them."""

from sqlalchemy import Column, ForeignKey, Integer, Table, Text

from scopa_learn.store.schema.learning import metadata

former_names = Table(
    "former_names",
    metadata,
    Column("learner_id", ForeignKey("learners.id"), primary_key=True),
    # The pupil's own id, or that of a pupil merged into them. Each bearer stands for one line of a list.
    Column("bearer", Integer, primary_key=True),
    Column("name", Text, primary_key=True),
)
