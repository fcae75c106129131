"""The host side of Mouthful. The command line is the interface; these modules are internal."""
