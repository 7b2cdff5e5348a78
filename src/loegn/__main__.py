from loegn.cli import main

main()
