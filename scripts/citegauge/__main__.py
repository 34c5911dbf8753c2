from citegauge.cli import main

main()
