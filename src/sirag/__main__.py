from sirag.cli import main

raise SystemExit(main())
