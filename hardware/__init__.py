"""The physical parts of a gadget, with the scripts that make and check their files."""
