"""Grid problems and the engines that count, rank and sample them. No Django."""
