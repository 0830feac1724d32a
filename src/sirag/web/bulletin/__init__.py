"""What a contest shows to parents and the federation: a site, a PDF and a picture."""
