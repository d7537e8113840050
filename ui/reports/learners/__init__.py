"""What is particular to each learner in its report: a module by the learner's id, with a function `describe`."""
