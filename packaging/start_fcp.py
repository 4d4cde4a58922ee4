"""What the frozen `fcp` runs."""

from fcptrainer.cli.main import main

raise SystemExit(main())
