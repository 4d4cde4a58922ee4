from fcptrainer.cli.window import main

raise SystemExit(main())
