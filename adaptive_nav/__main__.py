import sys

from adaptive_nav.cli.main import main

sys.exit(main())
