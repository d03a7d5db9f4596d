"""From a page's image to its lines and regions."""
