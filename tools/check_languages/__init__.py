"""Finding the words of a language that are faulty, missing, or too long for the screen."""
