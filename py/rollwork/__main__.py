import sys

from rollwork.cli.main import main

sys.exit(main())
