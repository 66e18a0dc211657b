"""Tasksets for `verifiers`, which finds them through the top-level modules `hvcr_problems` and `hvcr_episodes`."""
