"""Where the stand-alone program starts."""

from multiprocessing import freeze_support

from parlour.cli import main

if __name__ == "__main__":
    freeze_support()  # with no Python to start, a simulation's workers are this same program
    main()
