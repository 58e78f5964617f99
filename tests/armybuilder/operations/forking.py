"""Runs a command in a fork of one process that has imported the libraries already.

Importing is most of what a command costs. The fork has the command's own environment, settings and
database. `test_cli.py` and the test of the compose file's health checks start theirs from nothing.
"""

import multiprocessing
import os
import runpy
import sys
import warnings
from importlib import import_module

forks = multiprocessing.get_context("forkserver")
forks.set_forkserver_preload([f"{__package__}.preloaded"])


class Fork(forks.Process):
    """`python -m MODULE ARGS` in a session of its own, with as much of `Popen` as tests use."""

    def __init__(self, words, *, cwd, env, stdout, stderr):
        super().__init__()
        self.words, self.cwd, self.env, self.outputs = words, cwd, env, {1: stdout, 2: stderr}
        self.start()

    def run(self):
        os.setsid()
        os.chdir(self.cwd)
        os.environ.clear()
        os.environ.update(self.env)
        for descriptor, path in self.outputs.items():
            os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), descriptor)
        assert not import_module("django.conf").settings.configured, "A preloaded module did that."
        for option in filter(None, self.env.get("PYTHONWARNINGS", "").split(",")):
            warnings.filterwarnings(*option.split(":"))
        multiprocessing.set_start_method(None, force=True)  # for the server's own workers
        sys.argv, sys.dont_write_bytecode = list(self.words), False
        runpy.run_module(self.words[0], run_name="__main__", alter_sys=True)

    def send_signal(self, how):
        os.kill(self.pid, how)

    def poll(self):
        return self.exitcode

    def wait(self, timeout=None):
        self.join(timeout)
        if self.exitcode is None:
            self.kill()
            raise TimeoutError(f"{self.words} was still running.")
        return self.exitcode
