"""What goes on a gadget: settings, data, bytecode, and the UF2 that holds them for a board."""
