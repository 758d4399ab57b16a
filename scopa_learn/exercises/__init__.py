"""One engine for "a position, a goal, the learner's moves", under lessons, drills, puzzles and questions.

- `exercise.Exercise` is one learner's go: it takes moves, hints and second tries, and reports each try.
- `exercise.Judge` is what differs between exercises: which moves are right, the replies, and the words.
  A lesson's is `course.steps.judge.LessonJudge`, and a puzzle's is `puzzles.attempt.PuzzleJudge`.
- `outcome` has the values that a judge answers with.
- `board.Board` shows an exercise on the table.
- `bookmark.Bookmark` keeps a learner's actions in the store, so that a reload can repeat them.

For a new kind of exercise, write a `Judge` and show `Board(Exercise(judge))`.
"""
