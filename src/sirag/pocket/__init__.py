"""The static site on which games by link are played. Its scripts are in `sirag/browser`."""
