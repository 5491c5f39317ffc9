import gc


def main() -> None:
    # Imports and trace reading make many objects and few cycles, so frequent collection only costs time.
    gc.set_threshold(200_000)
    from zcdiag import cli

    try:
        cli.main()
    finally:
        gc.freeze()  # skips the collection at exit too


if __name__ == "__main__":
    main()
