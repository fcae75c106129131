"""What the pages show and answer, whether a server or the browser itself runs the gadget."""
