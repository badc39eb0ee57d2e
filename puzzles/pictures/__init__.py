"""From images and icons to fair puzzles. No Django."""
