"""The learner's app as a static site. `build` writes it, `static` starts it, and `device` runs in it."""
