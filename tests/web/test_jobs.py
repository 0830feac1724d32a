import random

from sirag.web.jobs.models import Job, ResultPart
from sirag.web.jobs.running import ask_for, forget, run_due_jobs

LONG = random.Random(1).randbytes(5_000_000)


def test_a_long_result_is_kept_in_parts_and_comes_back_whole():
    ask_for("key", "long")
    run_due_jobs({"long": lambda facts, progress: LONG})
    assert (ResultPart.objects.count(), Job.objects.get().whole_result() == LONG) == (2, True)
    forget(Job.objects.all())
    assert (ResultPart.objects.count(), Job.objects.count()) == (0, 0)


def test_nothing_is_kept_of_a_job_that_was_forgotten_while_it_ran():
    def run(facts, progress):
        forget(Job.objects.all())
        return LONG

    ask_for("key", "long")
    run_due_jobs({"long": run})
    assert (ResultPart.objects.count(), Job.objects.count()) == (0, 0)
