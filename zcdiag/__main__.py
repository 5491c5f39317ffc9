import gc
import sys


def main() -> None:
    # Imports and trace reading make many objects and few cycles, so frequent collection only costs time.
    # The commands that read a day of turns and then exit make none that matter.
    gc.set_threshold(0 if sys.argv[1:2] in (["explain"], ["turns"]) else 200_000)
    from zcdiag.cli import app

    try:
        app.main()
    finally:
        gc.freeze()  # skips the collection at exit too


if __name__ == "__main__":
    main()
