"""`sirag desk`: Sirag for one arbiter, on her own computer, with no terminal and no password."""
