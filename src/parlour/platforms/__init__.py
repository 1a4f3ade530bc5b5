"""The places where Parlour runs. Each does the jobs that `ui/platform.py` lists."""
