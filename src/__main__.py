"""`python -m hellowin`."""

from .entrypoints.cli import main

if __name__ == "__main__":
    main()
