from zcdiag.cli.app import main

main()
