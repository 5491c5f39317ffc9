from zcdiag.cli import main

main()
