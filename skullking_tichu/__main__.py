"""`python -m skullking_tichu` is `skt`."""

from skullking_tichu.cli.main import main

if __name__ == "__main__":
    main()
