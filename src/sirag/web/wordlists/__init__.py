"""Added word lists, kept in the database so that every machine and every backup has them."""
