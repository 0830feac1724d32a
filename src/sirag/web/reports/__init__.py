"""Each child's report: what it tells, printing it, and handing it out."""
