"""What the frozen `fcptrainer` runs."""

from fcptrainer.cli.window import main

raise SystemExit(main())
