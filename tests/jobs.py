import threading


def finish_jobs():
    """Wait for the jobs that run in this process, and for those that they start."""
    while running := [thread for thread in threading.enumerate() if thread.name == "job"]:
        running[0].join()
